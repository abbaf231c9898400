import { describe, expect, test } from 'vitest';
import { exampleState } from '../../../test/open-table.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { newState } from '../../engine/new-state.ts';
import type { Command } from '../../engine/perform.ts';
import { seededDie } from '../../engine/random.ts';
import { namesOf } from '../../engine/recruit.ts';
import { simulate } from '../../engine/simulation/simulate.ts';
import { isHero, type State } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { chosenChange, subjectsOf } from './changes.ts';
import { findCapacity, type Findings } from './experiment.ts';
import { FIRST_PLAN, lackOf, stageFight, withChange } from './plan.ts';
import { EVERY_POWER } from './power-changes.ts';
import { sending } from './sending.ts';

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await loadGame(id);
  const { rules } = game;
  const example = exampleState(game);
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

  const after = (state: State, commands: readonly Command[]) =>
    commands.reduce((now, command) => playScripted(game, now, command, {}, seededDie(1)).state, state);
  const foes = example.cast.filter((each) => !isHero(each)).map((each) => each.id);

  test('foes who are all down are no fight, unless they start fresh or get company', () => {
    const beaten = after(
      example,
      foes.map((who) => ({ do: 'damage', who, amount: 500 })),
    );
    expect(lackOf(game, example, FIRST_PLAN)).toBeUndefined();
    expect(lackOf(game, beaten, FIRST_PLAN)).toBe('lab.foes-down');
    expect(lackOf(game, beaten, { ...FIRST_PLAN, fresh: true })).toBeUndefined();
    expect(lackOf(game, beaten, { ...FIRST_PLAN, newcomers: [foe] })).toBeUndefined();
  });

  test.each([
    ['"how many?"', { ...FIRST_PLAN, question: 'capacity' as const }, foe],
    [
      'a fight with a foe left out',
      { ...FIRST_PLAN, leftOut: foes.slice(0, 1), newcomers: [foe] },
      undefined,
    ],
  ])('sending %s puts at the table those who fought, and archives the rest', (_, plan, onlyFoes) => {
    const { commands, remarks } = sending(game, campaign, plan, [foe]);
    const sent = after(campaign, commands);
    expect(namesOf(sent.cast)).toEqual(namesOf(stageFight(game, campaign, plan, onlyFoes).cast));
    expect(sent.archive.map((each) => each.id)).toEqual(onlyFoes ? foes : plan.leftOut);
    expect(rules.round(sent)).toBe(1);
    expect(remarks).toMatchObject([{ key: 'lab.send.archives' }]);
  });

  test('sending tells how the heroes at the table differ', () => {
    const { remarks } = sending(game, campaign, { ...FIRST_PLAN, fresh: true, leftOut: [friend] }, []);
    expect(remarks).toEqual([
      say('lab.send.joins', { names: { list: [{ who: friend }] } }),
      say('lab.send.hurt', { names: { list: [{ who: hero }] } }),
    ]);
  });

  test.each(['down', 'death'] as const)(
    'a fight that is always lost is too many, with the risk "%s"',
    async (risk) => {
      const { weak, tough } = game.content.templates;
      const alone = newState(game, { cast: [{ name: 'Weakling', sheet: weak }] });
      const found: Findings[] = [];
      await findCapacity(
        {
          game,
          campaign: alone,
          plan: { ...FIRST_PLAN, question: 'capacity', risk, accepted: 0.9, within: 0.07 },
          simulators: [async (state, batch) => simulate(rules, state, batch)],
          signal: new AbortController().signal,
          show: (findings) => found.push(findings()),
        },
        { ...foe, sheet: tough },
      );
      const last = found.at(-1);
      expect(last?.question === 'capacity' && last.capacity.most).toBeLessThan(2);
    },
  );

  test('every change on offer can be fought with, and leaves the other variant alone', () => {
    const staged = stageFight(game, campaign, FIRST_PLAN);
    const before = structuredClone(staged);
    for (const subject of subjectsOf(game, staged, FIRST_PLAN)) {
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

  test('a power is taken from those who have it, also in an item, or given to anyone', () => {
    const [own, carried, other] = example.tables.powers.map((row) => row.id) as [string, string, string];
    const newcomers = [{ ...foe, powers: [own], items: [{ name: 'Charm', count: 2, power: carried }] }];
    const without = (value: string) => {
      const plan = {
        ...FIRST_PLAN,
        newcomers,
        change: { kind: 'without-power', who: 'heroes', value },
      } as const;
      const { change, wearers, subject } = chosenChange(game, example, plan)!;
      expect(subject.values.map((each) => each.id)).toEqual([own, carried, EVERY_POWER]);
      expect(wearers.map((each) => each.id)).toEqual(['foes']);
      const { powers, items } = withChange(game, stageFight(game, example, plan), change).cast.at(-1)!;
      return [powers, items![0]!.count];
    };
    expect([own, carried, EVERY_POWER].map(without)).toEqual([
      [[], 2],
      [[own], 0],
      [[], 0],
    ]);
    expect(subjectsOf(game, example, FIRST_PLAN).map((each) => each.id)).not.toContain('without-power');
    const given = withChange(game, example, { kind: 'with-power', who: hero, value: other });
    expect(given.cast.flatMap((each) => (each.powers ? [[each.id, each.powers]] : []))).toEqual([
      [hero, [other]],
    ]);
  });
});
