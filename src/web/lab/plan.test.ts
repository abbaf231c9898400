import { describe, expect, test } from 'vitest';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { newState } from '../../engine/new-state.ts';
import { seededDie } from '../../engine/random.ts';
import { simulate } from '../../engine/simulation/simulate.ts';
import { isHero } from '../../engine/state.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { subjectsOf } from './changes.ts';
import { FIRST_PLAN, stageFight, withChange } from './plan.ts';

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await loadGame(id);
  const { rules } = game;
  const example = newState(game, game.content.example(JSON.stringify));
  const [hero, friend] = example.cast.filter(isHero).map((each) => each.id) as [string, string];
  const campaign = [{ do: 'start-fight' }, { do: 'damage', who: hero, amount: 3 }].reduce(
    (state, command) => playScripted(game, state, command, {}, seededDie(1)).state,
    example,
  );
  const foe = { name: 'Extra', side: 'foes', count: 2, sheet: game.content.templates.weak };

  test('the party fights as it is or fresh, without those left out, and the campaign is untouched', () => {
    const before = structuredClone(campaign);
    const harm = (fresh: boolean) => {
      const state = stageFight(game, campaign, { ...FIRST_PLAN, fresh, leftOut: [friend], newcomers: [foe] });
      expect(state.cast.map((each) => each.id)).not.toContain(friend);
      expect(state.cast.slice(-2).map(({ name }) => name)).toEqual(['Extra 1', 'Extra 2']);
      return rules.vitals(state, state.cast[0]!).harm;
    };
    expect([harm(false), harm(true)]).toEqual([3, 0]);
    expect(campaign).toEqual(before);
  });

  test('"how many?" leaves the foes at the table out', () => {
    const { cast } = stageFight(game, campaign, FIRST_PLAN, foe);
    expect(cast.filter((each) => !isHero(each)).map(({ name }) => name)).toEqual(['Extra 1', 'Extra 2']);
  });

  test('every change on offer can be fought with, and leaves the other variant alone', () => {
    const staged = stageFight(game, campaign, FIRST_PLAN);
    const before = structuredClone(staged);
    for (const subject of subjectsOf(game, staged)) {
      for (const value of subject.values) {
        const changed = withChange(game, staged, subject.changeTo(value.id, 'heroes'));
        expect(
          simulate(rules, changed, { seed: 1, fights: 2 }).attacks,
          `${subject.id} ${value.id}`,
        ).toBeGreaterThan(0);
      }
    }
    expect(staged).toEqual(before);
  });
});
