import { describe, expect, test } from 'vitest';
import { chancesIn, foe, hero, MISS, PASS, stage, startFight, woundsOf } from '../../../../test/tassar.ts';
import { derivedOf } from '../derived.ts';
import { rules } from '../rules.ts';

const party = (status: object = { wounds: 9 }, options?: Record<string, string>) =>
  stage(
    { Tilda: hero({}, { status }), Medic: hero({ 'first-aid': 8, cooking: 7, medicine: 6 }), Rat: foe() },
    options,
  );
const AID = { do: 'first-aid', by: 'Medic', target: 'Tilda' };
const aid = (healing: number) => ({ ...AID, dice: { 'first-aid': PASS, healing: [healing] } });

describe('tassar/healing', () => {
  test('9 wounds, first aid for 4, a good meal and three hours’ rest leave 1, one by one or in a single step', () => {
    const apart = party()
      .play(aid(4))
      .play({ do: 'meal', by: 'Medic', dice: { cooking: PASS } })
      .play({ do: 'pass-time', hours: 3 });
    const together = party().play({
      do: 'camp',
      firstAid: 'Medic',
      cook: 'Medic',
      hours: 3,
      dice: { ...aid(4).dice, cooking: PASS },
    });
    expect([woundsOf(apart, 'Tilda'), apart.state.clock]).toEqual([1, 180]);
    expect(together.state).toEqual(apart.state);
  });

  test('with firstAid "once" it helps again only after new wounds', () => {
    const table = party(undefined, { firstAid: 'once' }).play(aid(1));
    expect(table.refusal(AID)).toMatchObject({ rule: 'tassar/healing', forcible: true });
    expect(table.play({ do: 'damage', who: 'Tilda', amount: 1 }).refusal(AID)).toBeUndefined();
  });

  test('with firstAid "unlimited" it helps again and again, and wounds stop at 0', () => {
    expect(woundsOf(party(undefined, { firstAid: 'unlimited' }).play(aid(6)).play(aid(6)), 'Tilda')).toBe(0);
  });

  test('first aid that has failed is tried again at −1', () => {
    expect(
      chancesIn(
        party()
          .play({ ...AID, dice: { 'first-aid': MISS } })
          .play(aid(1)),
      ),
    ).toEqual([7]);
  });

  test('a cook needs level 1, and a failed meal heals nothing', () => {
    expect(party().refusal({ do: 'meal', by: 'Tilda' })?.rule).toBe('tassar/healing');
    expect(woundsOf(party().play({ do: 'meal', by: 'Medic', dice: { cooking: MISS } }), 'Tilda')).toBe(9);
  });

  test('a night’s care heals all wounds but no injury, and takes the whole night', () => {
    const status = { wounds: 11, injuries: [{ part: 'head', healsAt: 9999 }] };
    const night = (medicine: number[]) =>
      party(status).play({ do: 'camp', carer: 'Medic', dice: { medicine } });
    expect(night(PASS).get('Tilda').status).toMatchObject({ ...status, wounds: 0 });
    expect(woundsOf(night(MISS), 'Tilda')).toBe(3);
    expect(party().refusal({ do: 'camp', carer: 'Medic', hours: 7 })?.reason).toBe('bar.short-night');
  });

  test('rest in small steps adds up to the same as in one, and other time heals nothing', () => {
    const table = party();
    for (let step = 0; step < 7; step++) table.play({ do: 'pass-time', hours: 1 / 3 });
    expect(table.state).toEqual(party().play({ do: 'pass-time', minutes: 140 }).state);
    expect(woundsOf(table.play({ do: 'pass-time', hours: 5, resting: false }), 'Tilda')).toBe(7);
    expect(rules.hoursToRecover(table.state, table.get('Tilda'))).toBeCloseTo(7 - 1 / 3);
  });

  test('nobody rests in a fight, and the dead don’t heal', () => {
    expect(
      startFight(party(), 'Tilda', 'Medic', 'Rat').refusal({ do: 'pass-time', hours: 1 })?.forcible,
    ).toBe(true);
    expect(woundsOf(party({ wounds: 18 }).play({ do: 'pass-time', hours: 99 }), 'Tilda')).toBe(18);
  });
});

describe('tassar/experience', () => {
  test('5 points buy a toughness step and a skill level: the limits rise by 1 and 2', () => {
    const table = party().play({ do: 'award-experience', points: 5 });
    table
      .play({ do: 'improve', by: 'Tilda', attribute: 'toughness' })
      .play({ do: 'improve', by: 'Tilda', skill: 'swim' });
    const derived = derivedOf(table.state, table.get('Tilda').sheet);
    expect([derived.faintLimit, derived.deathLimit, derived.skill('swim').total]).toEqual([13, 20, 5]);
    expect(table.state.cast.map(({ sheet }) => sheet.experience)).toEqual([0, 5, 0]);
    expect(table.refusal({ do: 'improve', by: 'Tilda', skill: 'swim' })?.rule).toBe('tassar/experience');
  });

  test('size can’t be bought', () => {
    expect(() => party().play({ do: 'improve', by: 'Tilda', attribute: 'size' })).toThrow(/attribute/);
  });

  test('where a chance was typed, the new one is asked for', () => {
    const table = party().play({ do: 'award-experience', points: 5 });
    expect(table.refusal({ do: 'improve', by: 'Medic', skill: 'cooking' })?.reason).toMatchObject({
      key: 'refusal.new-chance',
    });
    table.play({ do: 'improve', by: 'Medic', skill: 'cooking', chances: { cooking: 9 } });
    table.play({
      do: 'improve',
      by: 'Medic',
      attribute: 'knowledge',
      chances: { cooking: 10, medicine: 6, 'first-aid': 9 },
    });
    expect(table.get('Medic').sheet.skills).toEqual({
      cooking: { level: 2, chance: 10 },
      medicine: { level: 1, chance: 6 },
      'first-aid': { level: 1, chance: 9 },
    });
  });
});

describe('tassar/healing in camp', () => {
  const CAMP = { do: 'camp', firstAid: 'Medic', cook: 'Medic', dice: { ...aid(5).dice, cooking: PASS } };

  test.each([
    [8, 0],
    [0, 6],
  ])(
    'the fainted wake first: 17 wounds, a limit of 12, aid for 5, a meal and %i hours leave %i',
    (hours, wounds) => {
      const table = party({ wounds: 17, wakesAt: 7 }).play({ ...CAMP, hours });
      expect([woundsOf(table, 'Tilda'), table.state.clock]).toEqual([wounds, hours * 60 || 7]);
    },
  );

  test('someone who has fainted can give first aid once she is awake', () => {
    const table = party({ wounds: 17, wakesAt: 7 });
    expect(
      woundsOf(table.play({ do: 'camp', firstAid: 'Tilda', hours: 1, dice: aid(5).dice }), 'Tilda'),
    ).toBe(6);
  });

  test('only those who are in the camp rest', () => {
    const table = party()
      .play({ do: 'damage', who: 'Rat', amount: 5 })
      .play({ do: 'camp', party: ['Medic'] });
    expect([woundsOf(table, 'Tilda'), woundsOf(table, 'Rat')]).toEqual([9, 5]);
  });

  test('the forecast on a card is what plain rest does', () => {
    const fainted = () => party({ wounds: 17, wakesAt: 7 });
    const hours = rules.hoursToRecover(fainted().state, fainted().get('Tilda'))!;
    expect(
      [hours - 1, hours].map((each) => woundsOf(fainted().play({ do: 'camp', hours: each }), 'Tilda')),
    ).toEqual([1, 0]);
  });
});
