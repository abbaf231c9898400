import { expect, test } from 'vitest';
import { foe, hero, MISS, nextRound, stage, type Stage, startFight } from '../../../test/tassar.ts';
import { strictTranslators } from '../../../test/translators.ts';
import { actorsOf } from '../../engine/authority.ts';
import { newState } from '../../engine/new-state.ts';
import { censorEvents } from '../../table/secrets.ts';
import { seenState } from '../../table/seen-state.ts';
import { sightOf } from '../../table/sight.ts';
import { eventText } from '../../text/narrate.ts';
import { namesIn } from '../../text/translator.ts';
import { tassar } from './index.ts';
import type { State } from './types.ts';

const PLAYER = { role: 'player', name: 'Player', characters: ['Tilda'] } as const;
const sight = ({ state }: Stage) => sightOf(PLAYER, state.cast, state.settings);
const seen = (table: Stage) => seenState(tassar, { ...table.state }, sight(table)).state as State;
const LOOKS = { size: 2, armour: 'light', weapons: ['axe'] };

test('two foes that look alike are alike to a player, whatever their numbers', () => {
  const meet = (rat: ReturnType<typeof foe>) =>
    seen(
      startFight(stage({ Tilda: hero(), Rat: rat }), 'Rat', 'Tilda').play({
        do: 'configure',
        settings: { foeHealth: 'nothing' },
      }),
    );
  const secrets = {
    speed: 9,
    fur: 3,
    species: 'rat',
    weapons: ['axe', 'crossbow'],
    money: 'Gold',
    status: { wounds: 5 },
  };
  const view = meet(foe({ boxing: 11 }, { ...LOOKS, ...secrets }));
  expect(view).toEqual(meet(foe({}, LOOKS)));
  expect(view.cast[1]).toMatchObject({ sheet: LOOKS, status: { inHand: 'axe', initiative: null } });
});

test('a foe’s conditions show, but not their timers', () => {
  const status = { wounds: 13, wakesAt: 7, injuries: [{ part: 'head', healsAt: 5000 }] };
  expect(seen(stage({ Tilda: hero(), Rat: foe({}, { status }) })).cast[1]?.status).toMatchObject({
    unconscious: true,
    wounds: 0,
    wakesAt: null,
    injuries: [{ part: 'head', healsAt: 0 }],
  });
});

test('a hidden foe is mentioned nowhere, in a fight or in a chase', () => {
  const table = stage({ Tilda: hero(), Rat: foe(), Lurker: foe() }).play({
    do: 'edit',
    who: 'Lurker',
    profile: { hidden: true },
  });
  startFight(table, 'Tilda', 'Lurker', 'Rat').play({
    do: 'attack',
    by: 'Tilda',
    target: 'Lurker',
    dice: { attack: MISS },
  });
  expect(JSON.stringify(seen(table))).not.toContain('Lurker');
  nextRound(table, ['Tilda', 'Lurker', 'Rat']);
  table.play({ do: 'start-chase', by: 'Tilda', dice: { initiative: [6, 2, 1] } });
  table.play({
    do: 'manoeuvre',
    by: 'Tilda',
    manoeuvre: 'position',
    target: 'Lurker',
    dice: { resist: [2, 4], manoeuvre: [1, 2] },
  });
  expect(JSON.stringify(seen(table))).not.toContain('Lurker');
});

test('of an exchange with a foe, a player sees only their own chance', () => {
  const table = stage({ Tilda: hero({ melee: 8 }), Rat: foe({ melee: 7 }, { fur: 1 }) });
  const sums = () =>
    censorEvents(table.events, sight(table)).flatMap((event) => event.sums?.map(({ total }) => total) ?? []);
  table.play({
    do: 'attack',
    by: 'Tilda',
    target: 'Rat',
    defence: 'parry',
    dice: { defence: [2, 4], attack: [1, 2] },
  });
  expect(sums()).toEqual([7]);
  table.play({ do: 'attack', by: 'Rat', target: 'Tilda', defence: 'none', dice: { attack: [1, 2] } });
  expect(sums()).toEqual([]);
});

test('a player may attack, but another’s defence, named modifiers and hazards are the GM’s', () => {
  const attack = { do: 'attack', by: 'Tilda', target: 'Rat' } as const;
  const others = [
    { ...attack, defence: 'none' },
    { ...attack, modifiers: [{ name: 'Luck', amount: 9 }] },
    { do: 'damage', who: 'Tilda', amount: 1 },
  ] as const;
  expect(actorsOf(tassar, newState(tassar), attack)).toEqual(['Tilda']);
  expect(others.flatMap((command) => actorsOf(tassar, newState(tassar), command))).toEqual([]);
});

test('a hand that the GM has emptied stays empty through a note, and takes up a weapon that is put on its sheet', () => {
  const table = stage({ Tilda: hero({}, { weapons: ['sword'] }) });
  table.play({ do: 'set-status', who: 'Tilda', inHand: null }).play({ do: 'note', text: 'Hush' });
  expect(table.get('Tilda').status.inHand).toBeNull();
  table.play({ do: 'edit', who: 'Tilda', sheet: { ...table.get('Tilda').sheet, weapons: ['axe'] } });
  expect(table.get('Tilda').status.inHand).toBe('axe');
});

test('a line about a foe does without the figure that players may not know', async () => {
  const table = stage({ Tilda: hero(), Rat: foe() });
  const dice = { injury: MISS, toughness: [1, 2], weeks: [2], 'body-part': [1] };
  const events = [
    { do: 'move', by: 'Rat' },
    { do: 'move', by: 'Rat', run: true },
    { do: 'fall', who: 'Rat', height: 1 },
    { do: 'injury-risk', who: 'Rat', dice },
    { do: 'damage', who: 'Rat', amount: 12, dice: { faint: [3, 4] } },
  ].flatMap((step) => censorEvents(table.play(step).events, sight(table)));
  const told = (await strictTranslators(tassar)).flatMap((t) =>
    events.map((event) => t.text(eventText(event), namesIn(table.state.cast))),
  );
  expect(told).toContain('Rat är avsvimmad en stund.');
  expect(told.filter((line) => line.includes('?'))).toEqual([]);
});
