import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { skirmish } from '../../test/morale.ts';
import { exampleOnBoard, exampleState } from '../../test/open-table.ts';
import { outfitted } from '../../test/outfit.ts';
import { randomCommand } from '../../test/random-play.ts';
import { foe, hero, stage } from '../../test/tassar.ts';
import { nextCommand, setUp, setUpOnBoard } from '../../test/tassar-at-random.ts';
import { strictTranslators } from '../../test/translators.ts';
import { duel } from '../../test/tristat-stage.ts';
import type { GameEvent } from '../engine/event.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { seededDie } from '../engine/random.ts';
import type { State } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { playersReading } from '../table/players-view.ts';
import type { Entry } from '../table/record.ts';
import type { Told } from '../table/view.ts';
import { foldNames } from './alike-names.ts';
import { eventText } from './narrate.ts';
import { storyOf, storyText, titleOf } from './story.ts';
import { namesIn } from './translator.ts';

const GAMES = await Promise.all(
  GAME_IDS.map(loadGame).map(async (loading) => {
    const game = await loading;
    return { id: game.id, game, translators: await strictTranslators(game) };
  }),
);
const gameOf = (id: string) => GAMES.find((each) => each.id === id)!;

type Played = { events: readonly GameEvent[]; state: State };

function inEachLanguage(id: string, { events, cast }: Pick<Told, 'events' | 'cast'>, room?: number) {
  const { game, translators } = gameOf(id);
  return translators.map((t) => {
    const teller = { t, names: namesIn(cast), retell: game.display.retell };
    const story = storyOf(teller, { events }, room);
    return { language: t.language, story, text: storyText(story) };
  });
}

const asGm = ({ events, state }: Played) => ({ events, cast: state.cast });
const asPlayer = (played: Played) =>
  playersReading(
    asGm(played) as unknown as Entry,
    { role: 'player', name: '', characters: [] },
    { ...played.state.settings, foeHealth: 'nothing' },
  );
const told = (played: Played, read = asGm as (played: Played) => Pick<Told, 'events' | 'cast'>) =>
  inEachLanguage(played.state.game, read(played)).map(({ text }) => text);

function bite(dice: object, rat = 'Rat 2') {
  const table = stage({ [rat]: foe({ melee: 7 }, { weapons: ['rodent-bite'] }), Hazel: hero({ melee: 7 }) });
  return table.play({
    do: 'attack',
    by: rat,
    target: 'Hazel',
    weapon: 'rodent-bite',
    defence: 'parry',
    dice,
  });
}

const BITTEN = { defence: [4, 4], attack: [2, 3] };

test('an attack is one sentence, in which no name is inflected', () => {
  expect(told(bite(BITTEN))).toEqual([
    'Rat 2 bites Hazel, who fails to parry and takes 3 wounds.',
    'Rat 2 biter Hazel, som misslyckas med paraden och tar 3 KP i skada.',
    'Rat 2 puree, ja Hazel epäonnistuu torjunnassa ja saa 3 vauriopistettä.',
  ]);
  expect(told(bite({ defence: [1, 2], attack: [2, 4] }))).toEqual([
    'Rat 2 snaps at Hazel, who parries.',
    'Rat 2 nafsar efter Hazel, som parerar.',
    'Rat 2 yrittää purra, mutta Hazel torjuu.',
  ]);
});

test('a name is left as it was typed', () => {
  const played = bite(BITTEN);
  const cast = played.state.cast.map((each, at) => ({
    ...each,
    name: ['{{target}}: i.e.', 'hazel, Jr.'][at]!,
  }));
  expect(inEachLanguage('tassar', { events: played.events, cast })[0]!.text).toBe(
    '{{target}}: i.e. bites hazel, Jr., who fails to parry and takes 3 wounds.',
  );
});

test('a player is told neither who a hidden attacker is, nor a foe’s figures', () => {
  const { events, state } = bite(BITTEN);
  const edited = (id: string, change: object) => ({
    events,
    state: { ...state, cast: state.cast.map((each) => (each.id === id ? { ...each, ...change } : each)) },
  });
  expect(told(edited('Rat 2', { hidden: true }), asPlayer)[0]).toBe(
    'Something unseen goes for Hazel, who fails to parry and takes 3 wounds.',
  );
  expect(told(edited('Hazel', { side: 'foes' }), asPlayer)[0]).toBe(
    'Rat 2 bites Hazel, who fails to parry and is hurt.',
  );
});

test.each([
  [
    { weapon: 'medium-pistol', secondWeapon: 'medium-pistol', secondTarget: 'Carl', defence: 'none' },
    { attack: [5, 6, 1, 2], damage: [1] },
    'Aino fires a medium pistol at Boris but misses; Aino turns the other weapon on Carl, who doesn’t defend and loses 10 HP.',
  ],
  [
    { weapon: 'submachine-gun', burst: true, defence: 'ranged-defence' },
    { attack: [1, 2], defence: [5, 6], damage: [4] },
    'Aino fires a burst at Boris, who fails to defend, takes 7 hits, loses 84 HP and dies.',
  ],
  [
    { weapon: 'grenade', others: ['Carl'], defence: 'ranged-defence' },
    { attack: [1, 2], defence: { Boris: [5, 6], Carl: [1, 2] }, damage: [1, 1] },
    'Aino throws a grenade at Boris, who loses 18 HP; Carl escapes the worst and loses 9 HP.',
  ],
])('%j is one sentence too', (orders, dice, sentence) => {
  const weapons = ['medium-pistol', 'medium-pistol', 'submachine-gun', 'grenade'];
  const fight = duel({ Aino: { skills: { 'gun-combat': 4 }, weapons }, Carl: {} });
  fight.attack({ ...orders, dice });
  expect(told(fight)[0]).toBe(sentence);
});

test('where room is short, the defence goes first and then the harm, but never the fate', () => {
  const fight = duel({ Aino: { skills: { 'gun-combat': 4 }, weapons: ['submachine-gun'] } });
  fight.attack({
    burst: true,
    defence: 'ranged-defence',
    dice: { attack: [1, 2], defence: [5, 6], damage: [4] },
  });
  expect([60, 10].map((room) => inEachLanguage('tristat', asGm(fight), room)[0]!.text)).toEqual([
    'Aino fires a burst at Boris, who loses 84 HP and dies.',
    'Aino fires a burst at Boris, who dies.',
  ]);
});

test('where room is short, a grenade that missed is still told as a miss', () => {
  const fight = duel({ Aino: { weapons: ['grenade'] } });
  fight.attack({ weapon: 'grenade', dice: { attack: [5, 6] } });
  expect(inEachLanguage('tristat', asGm(fight), 10)[0]!.text).toBe(
    'Aino throws a grenade at Boris, but it lands wide, where the GM says.',
  );
});

test('where room is short, the condition that a power gave outlasts the harm, and ours has no capital', () => {
  const fight = duel();
  fight.play({ do: 'edit', who: 'Aino', profile: { powers: ['wail'] } });
  fight.play({
    do: 'use-power',
    by: 'Aino',
    power: 'wail',
    targets: ['Boris'],
    dice: { damage: [1, 1], resist: [6, 6] },
  });
  const said = inEachLanguage('tristat', asGm(fight), 70).map(({ text }) => text);
  expect(said.slice(0, 2)).toEqual([
    'Aino uses Wail on Boris, who is now frightened for 3 rounds.',
    'Aino använder Klagoskri på Boris, som blir skräckslagen i 3 rundor.',
  ]);
});

test('a condition that goes on or comes off several is one clause, and a player isn’t told a foe’s time', () => {
  const table = stage({ Hazel: hero(), Vide: hero(), Rat: foe(), Owl: foe() });
  table.play({ do: 'add-condition', who: ['Hazel', 'Vide'], condition: 'brave' });
  expect(told(table)).toEqual([
    'Brave for 10 minutes: Hazel and Vide.',
    'Modig i 10 minuter: Hazel och Vide.',
    'Rohkea (10 minuuttia): Hazel ja Vide.',
  ]);
  table.play({ do: 'pass-time', minutes: 10 });
  expect(told(table)[0]).toContain('Hazel and Vide: no longer brave.');
  table.play({ do: 'add-condition', who: ['Rat', 'Owl'], condition: 'brave' });
  expect([told(table)[0], told(table, asPlayer)[0]]).toEqual([
    'Brave for 10 minutes: Rat and Owl.',
    'Brave: Rat and Owl.',
  ]);
});

test('a chase’s heading names all who run, but for the hidden', () => {
  const table = stage({ Hazel: hero(), Vide: hero(), Moss: hero(), Rat: foe() });
  table.play({ do: 'edit', who: 'Moss', profile: { hidden: true } });
  const fleeing = ['Hazel', 'Vide', 'Moss'];
  table.play({ do: 'start-chase', by: 'Hazel', fleeing, dice: { initiative: [1, 2, 3, 4] } });
  expect(inEachLanguage('tassar', asPlayer(table)).map(({ story }) => titleOf(story[0]!))).toEqual([
    'Hazel and Vide make a run for it, and the chase is on',
    'Hazel och Vide flyr, och jakten börjar',
    'Hazel ja Vide pakenevat, ja takaa-ajo alkaa',
  ]);
});

test('a group’s check is its result, with everyone’s dice', () => {
  const table = stage({ Hazel: hero(), Vide: hero() });
  table.play({ do: 'group-check', attribute: 'speed', dice: { check: { Hazel: [1, 2], Vide: [5, 6] } } });
  const [{ text, story }] = inEachLanguage('tassar', asGm(table));
  expect([text, story[0]!.rolls.length]).toEqual(['Speed: Hazel passes. Vide fails.', 2]);
});

test('a round is one line, and a player gets the order without the foes’ totals', () => {
  const table = stage({ Slow: foe({}, { speed: 4 }), Hazel: hero(), Rat: foe(), Twin: foe() });
  const initiative = { Slow: [5], Hazel: [1], Rat: [3], Twin: [3] };
  table.play({ do: 'start-fight', dice: { initiative, tie: { Rat: [1], Twin: [2] } } });
  expect(table.state.scene.order).toEqual(['Twin', 'Rat', 'Slow', 'Hazel']);
  const line = 'A fight begins. The order is Twin, Rat, Slow and Hazel.';
  expect([told(table)[0], told(table, asPlayer)[0]]).toEqual([line, line]);

  table.play({ do: 'end-turn', by: 'Twin' });
  expect(inEachLanguage('tassar', asGm(table))[0]!.story).toMatchObject([{ kind: 'quiet' }]);
});

test('a crowd is named once, as it joins and in a round’s order', () => {
  const table = stage({ Hazel: hero() });
  table.play({
    do: 'add',
    cast: [{ name: 'Rat', side: 'foes', count: 5, sheet: table.state.cast[0]!.sheet }],
  });
  expect(told(table)).toEqual(['Rat 1–5 join.', 'Rat 1–5 kommer med.', 'Rat 1–5 liittyvät mukaan.']);
  const initiative = Object.fromEntries(table.state.cast.map(({ id }, at) => [id, [[4, 2, 5, 1, 6, 3][at]]]));
  table.play({ do: 'start-fight', dice: { initiative } });
  expect(told(table)[0]).toBe('A fight begins. The order is Rat 4, 2, Hazel, Rat 5, 1 and 3.');
});

test.each([
  ['Rat 1,Rat 2', 'Rat 1,2'],
  ['Rat 1,Rat 2,Rat 3,Rat 5,Rat 6,Owl 7', 'Rat 1–3,5,6,Owl 7'],
  ['Rat,Rat 2,Rat 3,Rat 4,Rat', 'Rat,Rat 2–4,Rat'],
  ['Rat 1,Owl 2,Rat 3,Rat 4', 'Rat 1,Owl 2,Rat 3,4'],
])('the names %s fold to %s', (names, short) => {
  expect(foldNames(names.split(',')).join()).toBe(short);
});

test('who still stands is told under the heading, and left out where room is short', () => {
  const fight = duel({ Aino: { skills: { 'gun-combat': 4 }, weapons: ['submachine-gun'] } });
  fight.state.cast[1]!.side = 'foes';
  fight.play({ do: 'start-fight', dice: { initiative: { Aino: [6], Boris: [1] } } });
  fight.attack({ burst: true, defence: 'none', dice: { attack: [1, 2], damage: [4] } });
  const [{ story }] = inEachLanguage('tristat', asGm(fight));
  expect([titleOf(story[1]!), story[1]!.aside]).toEqual(['The fight is over', 'Still standing: Aino.']);
  expect(inEachLanguage('tristat', asGm(fight), 80)[0]!.text).toMatch(/dies\. The fight is over\.$/);
});

test('where room is short, a rout is who flees', () => {
  const { game } = gameOf('tristat');
  const state = skirmish(game, { 'Cur 1': {}, 'Cur 2': {}, 'Cur 3': {} });
  const begun = playScripted(game, state, { do: 'start-fight' }, {}, seededDie('rout', 1)).state;
  const rout = playScripted(game, begun, { do: 'morale', side: 'foes' }, { choose: { morale: ['flee'] } });
  expect(inEachLanguage('tristat', asGm(rout), 50)[0]!.text).toBe('Cur 1–3 flee. The fight is over.');
});

test('a hidden foe’s fall tells a player nothing, not even that damage was rolled', () => {
  const fight = duel({ Boris: { status: { shockRounds: 3, incapacitated: true } } });
  fight.play({ do: 'fall', who: 'Boris', height: 5, acrobatics: false, dice: { damage: [1] } });
  fight.get('Boris').hidden = true;
  expect([told(fight)[0], told(fight, asPlayer)[0]]).toEqual(['Boris falls 5 m and loses 6 HP.', '']);
});

const RAW = /\{\{|\b(event|story|weapons)\.[a-z]|undefined|NaN|\?|\s[,;.]|[,;] *[,;.]| {2}/;
const UNGRAMMATICAL = {
  en: /, who (and|but)\b|\bbut [^;.!]* but\b/,
  sv: /, som [^;.!]*(?<!som|och|men|,) (inte|fortfarande)\b/,
  fi: / ja ei /,
};

function faultsIn(id: string, reading: Pick<Told, 'events' | 'cast'>) {
  const { events, cast } = reading;
  const { retell } = gameOf(id).game.display;
  const grave = events.filter(({ tone, key }) => tone === 'grave' && key !== 'event.stray.hit');
  const harmOf = (all: readonly GameEvent[]) => all.reduce((sum, { harm = 0 }) => sum + Math.abs(harm), 0);
  const clauses = retell(events);
  const lost = [
    ...grave.filter((event) => !clauses.some(({ tone, who }) => tone === 'grave' && who === event.who)),
    ...(clauses.filter(({ tone }) => tone === 'grave').length < grave.length ? ['something grave'] : []),
    ...(harmOf(clauses) === harmOf(events) ? [] : ['harm']),
  ];
  const victims = events
    .filter(({ harm, tone }) => harm || tone === 'grave')
    .map(({ who }) => namesIn(cast)(who!));
  const ill = inEachLanguage(id, reading).filter(
    ({ language, text, story }) =>
      text === '' ||
      RAW.test(text) ||
      UNGRAMMATICAL[language].test(text) ||
      victims.some((name) => name !== undefined && !text.includes(name)) ||
      (story.filter(({ pieces }) => pieces.some(({ mark }) => mark === 'grave')).length === 0) !==
        (grave.length === 0),
  );
  const steps = events.map((event) => gameOf(id).translators[0]!.text(eventText(event)));
  return [...lost, ...ill.map(({ text }) => text), ...steps.filter((step) => step.includes('?'))];
}

/** The same action, had the hidden other names, the foes taken other harm, and the GM kept no secret lines. */
function withOtherSecrets({ events, state }: Played): Played {
  const isFoe = (who?: string) => state.cast.find((each) => each.id === who)?.side === 'foes';
  return {
    events: events
      .filter(({ secret }) => !secret)
      .map((event) => (event.harm && isFoe(event.who) ? { ...event, harm: event.harm * 7 } : event)),
    state: { ...state, cast: state.cast.map((each) => (each.hidden ? { ...each, name: 'Lurker' } : each)) },
  };
}

/** What a GM does between the offers. */
const ASIDES = [
  { do: 'roll-dice', formula: '3d4+2' },
  { do: 'roll-dice', formula: 'd20-d6' },
] as const;

const LANDMARKS = [
  'event.dies',
  'event.unseen',
  'event.initiative',
  'event.tray',
  'event.group-check.result',
  'event.morale.breaks',
  'event.power.on',
  'event.condition.off',
];

describe.each(GAMES)('in $id', ({ id, game, translators }) => {
  test('all that random play logs is told in each language, to the GM and a player, with nothing grave lost and no secret told', () => {
    const keys = new Set<string>();
    const isThin = () => LANDMARKS.some((key) => !keys.has(key));
    for (let seed = 1; seed <= (isThin() ? 20 : 4); seed++) {
      const die = seededDie('story', seed);
      let state: State =
        id === 'tassar'
          ? (seed % 2 ? setUp : setUpOnBoard)(die)
          : (seed % 2 ? exampleState : exampleOnBoard)(game);
      if (id === 'tristat' && seed > 1) state = outfitted(game, state, die);
      state.cast.at(-1)!.hidden = seed > 2;
      // Random play seldom kills.
      const death = { do: 'damage', who: state.cast[0]!.id, amount: 500 };
      for (let step = 0; step < 80; step++) {
        const command =
          (step === 79 ? death : ASIDES[step]) ??
          (id === 'tassar' && step % 2 ? nextCommand(state as never, die) : randomCommand(game, state, die));
        const after = playScripted(game, state, command, {}, die);
        const played = {
          events: after.events,
          state: { ...state, cast: [...after.state.cast, ...state.cast] },
        };
        for (const reading of [asGm(played), asPlayer(played)].filter(({ events }) => events.length > 0)) {
          expect(faultsIn(id, reading), JSON.stringify(command)).toEqual([]);
          for (const { key } of reading.events) keys.add(key);
        }
        expect(told(withOtherSecrets(played), asPlayer)).toEqual(told(played, asPlayer));
        state = after.state;
      }
    }
    expect([...keys]).toEqual(expect.arrayContaining(LANDMARKS));
    expect(keys.size).toBeGreaterThan(50);
  });

  test('a log that release 1 stored is told', () => {
    const { journal } = JSON.parse(
      readFileSync(`test/fixtures/every-command/${id}-every-command-v1.json`, 'utf8'),
    );
    expect(journal.length).toBeGreaterThan(30);
    const played = journal.filter(({ action }) => action.command.do !== 'note');
    expect(played.flatMap((entry) => faultsIn(id, entry))).toEqual([]);
  });

  test('each of the game’s own weapons has a verb', () => {
    const weapons = game.tables['weapons']!.map((row) => row.id);
    expect(weapons.filter((weapon) => !translators[0]!.has(`story.use.${weapon}`))).toEqual([]);
  });
});
