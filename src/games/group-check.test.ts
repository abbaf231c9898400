import { describe, expect, test } from 'vitest';
import { stageFor } from '../../test/stage.ts';
import { fillForm } from '../engine/fill-form.ts';
import { tassar } from './tassar/index.ts';
import { tristat } from './tristat/index.ts';

const needs = ({ events }) => events.flatMap(({ sums }) => sums?.[0].total ?? []);
const asking = (game, state) => game.display.sceneOffers(state).find(({ id }) => id === 'group-check');

describe('tassar/group-check', async () => {
  const stage = await stageFor(tassar);
  const hero = { strength: 6, speed: 7, knowledge: 5, toughness: 6 };
  const speed = { do: 'group-check', attribute: 'speed' } as const;

  test('one line tells who passed, with the special results', () => {
    const table = stage({ Ada: hero, Bo: hero, Cy: { ...hero, speed: 4 } });
    table.play({ ...speed, dice: { check: { Ada: [3, 3], Bo: [3, 4], Cy: [3, 3] } } });
    expect(table.log.at(-1)).toBe('Speed: Ada (special!) and Bo pass. Cy (special!) fails.');
  });

  test('the difficulty comes off the chance, also in a new try (tassar/retry)', () => {
    const table = stage({ Ada: hero, Bo: hero });
    table.play({ ...speed, difficulty: 2, dice: { check: [2, 3, 2, 4] } });
    expect([needs(table), table.log.at(-1)]).toEqual([[5, 5], 'Speed: Ada passes. Bo fails.']);
    const retry = tassar.display.offers(table.state, table.get('Bo')).find(({ id }) => id === 'retry');
    expect(needs(table.play({ ...fillForm(retry).command, dice: { check: [1, 2] } }))).toEqual([4]);
  });

  test('the unconscious can’t roll, and the dead, the gone and foes aren’t asked', () => {
    const table = stage({
      Ada: hero,
      Bo: { ...hero, status: { unconscious: true } },
      Cy: { ...hero, status: { dead: true } },
      Di: { ...hero, status: { absent: 'fled' } },
      Rat: { ...hero, side: 'foes' },
    });
    expect(table.play({ ...speed, dice: { check: [1, 2] } }).log.at(-1)).toBe(
      'Speed: Ada passes. Bo can’t roll.',
    );
    const offer = asking(tassar, table.state);
    expect(fillForm(offer).fields.find(({ name }) => name === 'party')?.value).toEqual(['Ada']);
    const picked = fillForm(offer, { others: true, party: ['Rat', 'Di'] }).command;
    expect(picked).toMatchObject({ party: ['Di', 'Rat'] });
    for (const party of [[], ['Bo', 'Cy']])
      expect(table.refusal({ ...speed, party })).toMatchObject({ reason: 'refusal.nobody-to-ask' });
  });
});

describe('tristat/group-check', async () => {
  const stage = await stageFor(tristat);
  const hero = { body: 6, mind: 6, soul: 6 };

  test('one line tells who passed, with criticals and fumbles, and the difficulty goes on the dice', () => {
    const table = stage({ Ada: hero, Bo: hero, Cy: hero, Di: { ...hero, status: { knockedOut: 3 } } });
    table.play({ do: 'group-check', stat: 'mind', difficulty: 1, dice: { check: [1, 1, 3, 3, 6, 6] } });
    expect(table.log.at(-1)).toBe('Mind: Ada (critical!) passes. Bo and Cy (fumble!) fail. Di can’t roll.');
  });

  test('each has the number that they would have alone, with a specialisation or a feature if it is theirs', () => {
    const skills = { driving: { level: 2, specialisations: ['vans'] } };
    const table = stage({
      Ada: { ...hero, skills },
      Bo: { ...hero, features: [{ name: 'Nervous', modifier: 1 }] },
    });
    const driving = { skill: 'driving', specialisation: 'vans' } as const;
    table.play({ do: 'group-check', ...driving, features: ['Nervous'], dice: { check: [1, 2, 1, 2] } });
    expect(needs(table)).toEqual([9, 5]);
    expect(needs(table.play({ do: 'check', by: 'Ada', ...driving, dice: { check: [1, 2] } }))).toEqual([9]);
    expect(table.refusal({ do: 'group-check', ...driving, features: ['Nervos'] })?.reason).toMatchObject({
      key: 'refusal.no-such-feature',
    });
  });
});
