import { describe, expect, test } from 'vitest';
import { openTable } from '../../../test/open-table.ts';
import { pick, randomAnswers, randomCommand } from '../../../test/random-play.ts';
import { strictTranslators } from '../../../test/translators.ts';
import type { Game } from '../../engine/game.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import { newState } from '../../engine/new-state.ts';
import type { Command } from '../../engine/perform.ts';
import { type Die, seededDie } from '../../engine/random.ts';
import { schemasOf } from '../../engine/schemas.ts';
import type { Text } from '../../engine/text.ts';
import { GM } from '../../table/seat.ts';
import { eventLines } from '../../text/narrate.ts';
import { tassar } from './index.ts';
import { isDown, isPresent } from './rules/status.ts';
import type { State } from './types.ts';

const game = tassar as unknown as Game;
const translators = await strictTranslators(game);

const ACTIONS = [
  'attack',
  'tackle',
  'draw',
  'pick-up',
  'reload',
  'hide',
  'other-action',
  'mount',
  'dismount',
  'first-aid',
  'manoeuvre',
];

const someFoe = (die: Die) => {
  const { id, sheet } = pick(die, tassar.content.foes);
  return { name: id, side: 'foes', sheet };
};

function setUp(die: Die) {
  const heroes = tassar.content.example(String).cast.filter(({ side }) => side === undefined);
  const options = Object.fromEntries(tassar.options.map(({ id, choices }) => [id, pick(die, choices)]));
  const bird = { name: 'Bird', sheet: tassar.content.foes.find(({ id }) => id === 'magpie')!.sheet };
  return newState(game, { cast: [...heroes, bird, someFoe(die), someFoe(die), someFoe(die)], options });
}

/** What the screen offers, and now and then what a tactic does, or a GM who brings foes in and takes them out. */
function nextCommand(state: State, die: Die, read: (text: Text) => void): Command {
  const foes = state.cast.filter(({ side }) => side === 'foes');
  const current = state.cast.find(({ id }) => id === state.scene.current);
  const luck = die(40);
  if (!foes.some(isPresent) || (luck === 1 && foes.length < 5)) return { do: 'add', cast: [someFoe(die)] };
  if (luck === 2 || foes.length > 5) return { do: 'remove', who: [pick(die, foes).id] };
  const fallen = state.cast.find((each) => each.side !== 'foes' && each.status.dead);
  if (fallen && luck < 8) return { do: 'set-status', who: fallen.id, wounds: 0 };
  if (luck === 3) {
    const chase = { do: 'start-chase', by: state.scene.order[0] ?? state.cast[0]!.id };
    if (!preview(game, state, chase).refused) return chase;
  }
  return current && luck > 32 ? tassar.rules.decide(state, current) : randomCommand(game, state, die, read);
}

function expectSound(state: State) {
  const { current, upcoming, waiting, order, round } = state.scene;
  const queued = [...(current === null ? [] : [current]), ...upcoming, ...waiting];
  expect(new Set(queued).size).toBe(queued.length);
  expect(order).toEqual(expect.arrayContaining(queued));
  const acting = state.cast.find(({ id }) => id === current);
  expect(acting ? isPresent(acting) : upcoming.length === 0).toBe(true);
  if (round === null) expect(order).toEqual([]);
}

describe('random play through the table', () => {
  const seen = new Set<string>();

  test.each([1, 2, 3, 4, 5, 6])(
    'seed %i: nothing throws or sticks, nobody acts twice or while down, and undo gives back the first state',
    async (seed) => {
      const die = seededDie(`tassar-${seed}`);
      const first = setUp(die);
      const { table, send, view } = await openTable(game, first, seed);
      const t = translators[seed % translators.length]!;
      const read = (text: Text) => void t.text(text);
      let acted = new Set<string>();
      const steps = Number(process.env['TASSAR_STEPS'] ?? 340);

      for (let step = 0; step < steps; step++) {
        const before = view().state as State;
        const command = nextCommand(before, die, read);
        const by = String(command['by']);
        if (ACTIONS.includes(command.do)) {
          expect(isDown(before.cast.find(({ id }) => id === by)!)).toBe(false);
          expect(acted.has(by), `${by} acts twice`).toBe(false);
          if (before.scene.round !== null) acted.add(by);
        }
        if (command.do === 'set-status' && command['acted'] === false) acted.delete(String(command['who']));

        expect(await send({ type: 'act', command }), JSON.stringify(command)).toEqual({ ok: true });
        for (let { pending } = view(); pending; { pending } = view()) {
          for (const question of pending.questions)
            read(question.kind === 'roll' ? `roll.${question.purpose}` : question.prompt);
          expect(await send({ type: 'answer', answers: randomAnswers(pending.questions, die) })).toEqual({
            ok: true,
          });
        }

        const { state, recent } = table.view(GM) as ReturnType<typeof view> & { state: State };
        const { events } = Object.values(recent).at(-1)!;
        for (const event of events) eventLines(t, event);
        expect(events.length).toBeGreaterThan(0);
        if (
          state.scene.round === null ||
          events.some(({ key }) => /^event\.(round|fight|chase|crash-fight)$/.test(key))
        )
          acted = new Set();
        expectSound(state);
        if (step % 10 === 0) {
          expect(schemasOf(game).state.parse(state)).toEqual(state);
          for (const each of state.cast) {
            const { gauge, conditions, facts } = tassar.display.card(state, each);
            [
              gauge.label,
              ...facts,
              ...conditions.flatMap(({ label, detail }) => [label, detail ?? label]),
            ].forEach(read);
          }
        }
        seen.add(command.do === 'manoeuvre' ? String(command['manoeuvre']) : command.do);
        for (const { key } of events) seen.add(key);
      }

      for (let step = 0; step < steps; step++) expect(await send({ type: 'undo' })).toEqual({ ok: true });
      expect(view().state).toEqual(first);
    },
    120_000,
  );

  test('and it gets to fights, chases, crashes, deaths and camp', () => {
    const landmarks = [
      'attack',
      'flee',
      'interrupt',
      'escape',
      'trick',
      'camp',
      'event.crash-fight',
      'event.dies',
      'event.body-part',
    ];
    expect([...seen]).toEqual(expect.arrayContaining(landmarks));
  });
});
