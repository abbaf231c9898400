import { describe, expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { exampleState, openTable } from '../../test/open-table.ts';
import { pick, randomAnswers, randomCommand } from '../../test/random-play.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { toNumber } from '../engine/odds/fraction.ts';
import { oddsOf } from '../engine/odds/odds.ts';
import type { Question } from '../engine/question.ts';
import { seededDie } from '../engine/random.ts';
import { recruitOf } from '../engine/recruit.ts';
import { isHero } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Seat } from './seat.ts';
import type { View } from './view.ts';

const QUICK = { paths: 3000, samples: 300 };

/** The odds that a screen shows for one option of the first question. */
function oddsOn(game: Game, { state, pending }: View, key: string, option: string) {
  const { command, answers, ...known } = pending!.action!;
  return oddsOf(game.rules, state, command, { ...known, answers: { ...answers, [key]: option } }, QUICK);
}

function expectNoContradiction(game: Game, views: View[], { key, by }: Question, option: string) {
  const [real, shown] = views.map((view) => oddsOn(game, view, key, option));
  const taken = views[0]!.pending!.events.reduce(
    (sum, { who, harm = 0 }) => sum + (who === by ? harm : 0),
    0,
  );
  const least = Math.min(...shown!.cast.find(({ id }) => id === by)!.harm.map(({ amount }) => amount));
  expect(least, 'harm that is taken stays taken').toBeGreaterThanOrEqual(taken);
  // How many rounds of a foe's burst have hit is a secret, and so is whether a defence could stop them all.
  const isBurst = views[0]!.pending!.action!.command['burst'] === true;
  const isSettled = real!.success === '1' && real!.samples === null && !isBurst;
  expect(isSettled && shown!.success, 'what is certain stays certain').toBe(isSettled && '1');
  const isHopeless = shown!.success === '0';
  expect(isHopeless && real!.success, 'a hit is not a miss').toBe(isHopeless && '0');
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('a player’s odds in $id', (game) => {
  test('never contradict what has already happened, in random play against foes far from typical', async () => {
    const die = seededDie(game.id);
    const heroes = exampleState(game).cast.filter(isHero).map(recruitOf);
    const seen = { given: 0, withheld: 0 };
    const isThin = () => seen.given <= 10 * seen.withheld + 30;
    for (let fight = 0; fight < (isThin() ? 60 : 12) * FUZZ_ROUNDS; fight++) {
      const foes = [1, 2, 3].map(() => ({
        name: 'Foe',
        side: 'foes',
        sheet: pick(die, game.content.foes).sheet,
      }));
      const { send, view } = await openTable(game, newState(game, { cast: [...heroes, ...foes] }), fight);
      await send({ type: 'act', command: { do: 'start-fight' } });
      for (let step = 0; step < 80; step++) {
        const { state, pending } = view();
        const question = pending?.questions.find(({ kind, by }) => kind === 'choice' && by !== undefined);
        const seat: Seat = { role: 'player', name: 'Ada', characters: [question?.by ?? ''] };
        if (question?.kind === 'choice') {
          const isGiven = view(seat).pending?.action !== null;
          seen[isGiven ? 'given' : 'withheld']++;
          if (isGiven)
            expectNoContradiction(game, [view(), view(seat)], question, pick(die, question.options).id);
        }
        await send(
          pending
            ? { type: 'answer', answers: randomAnswers(pending.questions, die) }
            : { type: 'act', command: randomCommand(game, state, die) },
        );
      }
    }
    expect(isThin(), JSON.stringify(seen)).toBe(false);
  });
});

describe('a Tri-Stat hero who is hit by a foe who is better than typical', async () => {
  const game = await loadGame('tristat');
  const { cast } = exampleState(game);
  const hero = cast[0]!.id;
  const ada: Seat = { role: 'player', name: 'Ada', characters: [hero] };
  const sniper = {
    id: 'sniper',
    name: 'Sniper',
    side: 'foes',
    rolls: 'hand',
    sheet: game.content.templates.tough,
  };

  async function hit(more: object = {}, hidden = false) {
    const table = await openTable(game, newState(game, { cast: [cast[0]!, { ...sniper, hidden }] }));
    await table.send({ type: 'act', command: { do: 'attack', by: 'sniper', target: hero, ...more } });
    await table.send({ type: 'answer', answers: [{ key: 'roll/attack/sniper/1', value: [4, 4] }] });
    return table.view;
  }

  const through = (view: View) =>
    ['ranged-defence', 'none'].map((option) =>
      toNumber(oddsOn(game, view, `choice/defence/${hero}/1`, option).success!).toFixed(2),
    );

  test('sees the chances that the GM sees', async () => {
    const view = await hit();
    expect(through(view(ada))).toEqual(['0.58', '1.00']);
    expect(through(view())).toEqual(['0.58', '1.00']);
  });

  test('sees them without the GM’s modifier that made it a hit', async () => {
    const view = await hit({ modifiers: [{ name: 'Cursed bullet', amount: -3 }] });
    expect(through(view(ada))).toEqual(['0.58', '1.00']);
    expect(JSON.stringify(view(ada))).not.toContain('Cursed');
  });

  test('gets no odds against a hidden one, which the screen then explains', async () => {
    expect((await hit({}, true))(ada).pending).toMatchObject({
      questions: [{ purpose: 'defence' }],
      action: null,
    });
  });
});
