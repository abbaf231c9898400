import { describe, expect, test } from 'vitest';
import { exampleState } from '../../../test/open-table.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { fillForm } from '../fill-form.ts';
import type { Answers } from '../question.ts';
import { rollWith, seededDie } from '../random.ts';
import { isHero } from '../state.ts';
import { playScripted } from './script-host.ts';
import { attempt, preview } from './table-host.ts';

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await loadGame(id);
  const state = exampleState(game);
  const heroes = state.cast.filter(isHero);
  const foe = state.cast.find((character) => !isHero(character))!;
  const attack = { do: 'attack', by: heroes[0]!.id, target: foe.id, defence: 'none' };

  test('initiative is asked of everyone with real dice at once, and answers may come in any order', () => {
    const command = { do: 'start-fight' };
    const first = attempt(game, state, { command, answers: {} }, seededDie(1));
    if (first.status !== 'waiting') throw new Error('Nothing was asked');
    expect(first.questions.map(({ by }) => by)).toEqual(heroes.map((hero) => hero.id));
    const answers = { ...first.answers, [first.questions.at(-1)!.key]: [4] };
    const second = attempt(game, state, { command, answers }, seededDie(2));
    expect(second).toMatchObject({ questions: first.questions.slice(0, -1), answers });
  });

  test('an action answered step by step ends as the same action scripted, and leaves the old state alone', () => {
    const before = JSON.stringify(state);
    const die = seededDie(3);
    const dice: Record<string, number[]> = {};
    let answers: Answers = {};
    let result = attempt(game, state, { command: attack, answers });
    while (result.status === 'waiting') {
      const [question] = result.questions;
      if (question?.kind !== 'roll') throw new Error('Only rolls were expected');
      const faces = question.purpose === 'attack' ? [1, 2] : rollWith(die, question.dice).faces;
      (dice[question.purpose] ??= []).push(...faces);
      answers = JSON.parse(JSON.stringify({ ...result.answers, [question.key]: faces }));
      result = attempt(game, state, { command: attack, answers });
    }
    expect(playScripted(game, state, attack, { dice })).toEqual({
      state: result.state,
      events: result.events,
    });
    expect(result.state).not.toEqual(state);
    expect(JSON.stringify(state)).toBe(before);
  });

  test.each([
    [{}, 'refusal.missing-dice'],
    [{ attack: [3] }, 'refusal.wrong-dice'],
    [{ attack: [3, 9] }, 'refusal.wrong-dice'],
    [{ attack: [6, 6], damage: [1] }, 'refusal.unused-dice'],
  ])('the script %j is refused', (dice, key) => {
    expect(() => playScripted(game, state, attack, { dice })).toThrow(key);
  });

  test('out of turn an attack is barred, and a forced one says so after its headline', () => {
    const fight = playScripted(game, state, { do: 'start-fight' }, {}, seededDie(4)).state;
    const late = fight.cast.find((character) => !game.rules.acting(fight).includes(character.id))!;
    const command = { ...attack, by: late.id, target: fight.cast.find(({ side }) => side !== late.side)!.id };
    expect(preview(game, fight, command).refused).toMatchObject({ forcible: true });
    expect(playScripted(game, fight, command, { force: true }, seededDie(5)).events[1]?.key).toBe(
      'event.forced',
    );
  });

  test('a form keeps a pick that fits, and drops one that no longer does', () => {
    const offer = game.display.offers(state, heroes[0]!).find((each) => each.id === 'attack')!;
    const last = state.cast.at(-1)!.id;
    expect(fillForm(offer, { target: last }).command['target']).toBe(last);
    expect(fillForm(offer, { target: 'gone' }).command).toEqual(fillForm(offer).command);
  });
});

test('a roll that is nobody’s stays with its victim, whoever of those who fall together answers first', async () => {
  const game = await loadGame('tassar');
  const state = exampleState(game);
  const [carrier, rider] = state.cast.filter(isHero);
  Object.assign(rider!.status, { carrier: carrier!.id });
  const command = { do: 'fall', who: carrier!.id, height: 9 };
  const landing = (who: typeof rider) => ({ [`roll/speed/${who!.id}/1`]: [6, 6] });
  const first = attempt(game, state, { command, answers: landing(rider) }, seededDie(1));
  expect(first).toMatchObject({ status: 'waiting', questions: [{ by: carrier!.id }] });
  expect(first.answers).toEqual(landing(rider));
  const second = attempt(
    game,
    state,
    { command, answers: { ...first.answers, ...landing(carrier) } },
    seededDie(1),
  );
  expect(second.answers).toHaveProperty(['roll/attack//1']);
});
