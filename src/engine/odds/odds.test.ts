import { describe, expect, test } from 'vitest';
import { D6, dice, isDouble, PAIR } from '../dice.ts';
import type { Host } from '../host.ts';
import { Refusal } from '../refusal.ts';
import type { Character, Shapes, State } from '../state.ts';
import { part, Parts } from '../sum.ts';
import { fractionOf, toNumber } from './fraction.ts';
import { type Effort, type Known, oddsOf } from './odds.ts';

type Toy = Omit<Shapes, 'status'> & { status: { harm: number; shaken: boolean; dazed?: number } };
type Rule = (io: Host, cast: Character<Toy>[], state: State<Toy>) => boolean | void;

/** The odds of a made-up rule, and how many times it was run. Harm of 6 is down, and of 10 dead. */
function odds(rule: Rule, known?: Known, effort?: Effort) {
  const cast = ['a', 'b', 'c'].map((id) => ({ id, status: { harm: 0, shaken: false } }));
  const start = { cast, scene: {}, settings: { gentle: true } } as unknown as State<Toy>;
  let runs = 0;
  const rules = {
    run: (state: State<Toy>, _: unknown, io: Host) => (runs++, rule(io, state.cast, state) ?? undefined),
    freshStatus: () => ({ harm: 0, shaken: false }),
    freshScene: () => ({}),
    vitals: (_: unknown, { status: { harm } }: Character<Toy>) => ({
      harm,
      limit: 6,
      down: harm >= 6,
      dead: harm >= 10,
      maimed: false,
    }),
  };
  const result = oddsOf<Toy>(rules, start, { do: 'it' }, known, effort);
  expect(cast.map(({ status }) => status)).toEqual(cast.map(() => ({ harm: 0, shaken: false })));
  const harm = result.cast.map((each) =>
    Object.fromEntries(each.harm.map(({ amount, chance }) => [amount, chance])),
  );
  return { ...result, harm, runs };
}

const d6 = (io: Host, by?: Character, purpose = 'damage') => io.roll(purpose, by, D6).total;
const hurt = (victim: Character<Toy> | undefined, amount: number) => void (victim!.status.harm += amount);

const SLOWLY = { paths: 100_000, samples: 1, shortcuts: [] };

describe('enumerating', () => {
  test('a check is 21 pairs, with doubles told apart', () => {
    expect(odds((io) => io.roll('check', undefined, PAIR).total <= 7)).toMatchObject({
      success: '7/12',
      runs: 21,
    });
    expect(odds((io) => isDouble(io.roll('check', undefined, PAIR))).success).toBe('1/6');
  });

  test('other dice go by their total', () => {
    const { harm, runs } = odds((io, [a]) => hurt(a, io.roll('damage', a, dice(16, 6)).total));
    expect(runs).toBe(81);
    expect(harm[0]).toMatchObject({ 16: `1/${6n ** 16n}`, 17: fractionOf(16n, 6n ** 16n) });
  });

  test('paths of different lengths share one denominator', () => {
    const result = odds((io, [a]) => {
      if (d6(io) > 4) hurt(a, 6 + io.roll('more', a, dice(1, 4)).total);
    });
    expect(result.harm[0]).toEqual({ 0: '2/3', 7: '1/12', 8: '1/12', 9: '1/12', 10: '1/12' });
    expect(result.cast[0]).toMatchObject({ down: '1/3', dead: '1/12', meanHarm: expect.closeTo(34 / 12) });
    expect(result).toMatchObject({ success: null, samples: null });
    expect(result.harm[1]).toEqual({ 0: '1' });
  });

  test('an aftermath is skipped', () => {
    const { runs } = odds((io, [a]) => {
      hurt(a, d6(io));
      io.aftermath(() => d6(io));
    });
    expect(runs).toBe(6);
  });

  test('an aftermath is run after all where a later roll follows it', () => {
    const { harm } = odds((io, [a, b]) => {
      const first = d6(io);
      io.aftermath(() => (a!.status.shaken = d6(io) > 3));
      const bonus = a!.status.shaken ? 10 : 0;
      if (first > 2) hurt(b, bonus + (d6(io) % 2) + 1);
    });
    expect(harm[1]).toEqual({ 0: '1/3', 1: '1/6', 2: '1/6', 11: '1/6', 12: '1/6' });
  });

  test('independent victims are taken side by side', () => {
    const { cast, runs } = odds((io, victims) => {
      const blast = d6(io);
      io.each(victims, (victim) => {
        hurt(victim, d6(io, victim) > 2 ? blast : 0);
        io.aftermath(() => d6(io));
      });
    });
    expect(cast.map(({ down }) => down)).toEqual(['1/9', '1/9', '1/9']);
    expect(runs).toBe(36);
  });

  test('victims are taken together where a later roll follows them', () => {
    const { success } = odds((io, [a, b, c]) => {
      let help = 0;
      io.each([a!, b!], (helper) => (help += d6(io, helper) > 3 ? 1 : 0));
      return d6(io, c) <= help;
    });
    expect(success).toBe('1/6');
  });

  test('and also where it follows only some of their rolls', () => {
    const { harm } = odds((io, [a, b, c]) => {
      io.each([a!, b!], (victim) => hurt(victim, d6(io, victim)));
      if (a!.status.harm === 6) hurt(c, d6(io) > 3 ? b!.status.harm % 2 : 0);
    });
    expect(harm[2]).toEqual({ 0: '23/24', 1: '1/24' });
    expect(harm[0]).toMatchObject({ 1: '1/6', 6: '1/6' });
  });

  test('victims may have paths of any length, and aftermaths that a roll of their own follows', () => {
    const rule: Rule = (io, victims) =>
      io.each(victims, (victim) => {
        if (victim.id === 'a') return hurt(victim, 1);
        io.aftermath(() => (victim.status.shaken = d6(io) > 4));
        if (victim.id === 'b') hurt(victim, d6(io) + (victim.status.shaken ? 6 : 0));
      });
    const { cast, harm } = odds(rule);
    expect(cast).toEqual(odds(rule, {}, SLOWLY).cast);
    expect(harm[1]).toMatchObject({ 1: '1/9', 12: '1/18' });
  });

  test('the gentle switch is off', () => {
    expect(odds((_io, _cast, state) => state.settings.gentle).success).toBe('0');
  });
});

describe('merging', () => {
  type Victim = Character<Toy>;
  const isHigh = (io: Host, by?: Victim) => d6(io, by, 'attack') > 4;
  const graze = (io: Host, victim: Victim) => hurt(victim, d6(io) % 2);
  const daze = (io: Host, { status }: Victim) => void (status.dazed = io.timer(d6(io) - 1));

  /** The odds, which must be those of following every path. */
  function merged(rule: Rule, known?: Known) {
    const result = odds(rule, known);
    const { success, cast } = odds(rule, known, SLOWLY);
    expect(result).toMatchObject({ success, cast, samples: null });
    return result;
  }

  test('paths that leave the same state go on as one', () => {
    const { harm, runs } = merged((io, [a]) => {
      for (let blow = 0; blow < 4; blow++) io.stretch(graze, io, a!);
    });
    expect(harm[0]).toMatchObject({ 0: '1/16', 2: '3/8' });
    expect(runs).toBeLessThan(20);
  });

  test('what a stretch returns keeps paths apart', () => {
    expect(merged((io) => io.stretch(isHigh, io)).success).toBe('1/3');
  });

  const count = (io: Host, tally: { sixes: number[]; any?: true }) => {
    if (d6(io) < 6) return;
    tally.sixes.push(6);
    tally.any = true;
  };

  test('so does what it leaves in its arguments', () => {
    const { harm } = merged((io, [a, b]) => {
      const tally: Parameters<typeof count>[1] = { sixes: [] };
      io.stretch(count, io, tally);
      io.stretch(count, io, tally);
      hurt(a, tally.sixes.length);
      hurt(b, Number('any' in tally));
    });
    expect(harm.slice(0, 2)).toEqual([
      { 0: '25/36', 1: '5/18', 2: '1/36' },
      { 0: '25/36', 1: '11/36' },
    ]);
  });

  const pick = (io: Host, one: Victim, other: Victim) => (d6(io) > 2 ? one.status : other.status);

  test('and which of two alike things it returns', () => {
    const { harm } = merged((io, [a, b]) => {
      io.stretch(pick, io, a!, b!).harm++;
    });
    expect(harm[0]).toEqual({ 0: '1/3', 1: '2/3' });
  });

  const flurry = (io: Host, victim: Victim) => {
    while (victim.status.harm < 2 && io.stretch(isHigh, io)) hurt(victim, 1);
    io.aftermath(() => (victim.status.shaken = d6(io) > 3));
  };

  test('stretches nest, and skip no aftermath', () => {
    const { harm, success } = merged((io, [a]) => {
      io.stretch(flurry, io, a!);
      return a!.status.shaken;
    });
    expect([harm[0], success]).toEqual([{ 0: '2/3', 1: '2/9', 2: '1/9' }, '1/2']);
  });

  const feint = (io: Host, by: Victim) => {
    if (d6(io) > 4) isHigh(io, by);
  };

  test.each([{ answers: { 'roll/attack/a/1': [6] } }, { dice: { attack: [6] } }])(
    'paths that have used up different parts of %j stay apart',
    (known) => {
      const rule: Rule = (io, [a]) => (io.stretch(feint, io, a!), isHigh(io, a));
      expect(merged(rule, known).success).toBe('7/9');
    },
  );

  test('timers that run are alike', () => {
    const { success, runs } = merged((io, [a]) => (io.stretch(daze, io, a!), a!.status.dazed !== 0));
    expect(success).toBe('5/6');
    expect(runs).toBeLessThan(4);
  });

  test('until a rule reckons with one', () => {
    expect(merged((io, [a]) => (io.stretch(daze, io, a!), a!.status.dazed! > 3)).success).toBe('1/3');
  });

  const call = (rule: () => void) => rule();
  const remember = (io: Host, seen: Set<number>) => void seen.add(d6(io));
  const promise = (io: Host) => () => d6(io);

  test.each<[string, Rule, string]>([
    [
      'that can reach a variable of the run',
      (io) => {
        let roll = 0;
        io.stretch(() => void (roll = d6(io)));
        return roll > 3;
      },
      "a module's top",
    ],
    ['that is given a function', (io) => io.stretch(call, () => void d6(io)), 'plain data'],
    ['that is given a set', (io) => io.stretch(remember, io, new Set()), 'plain data'],
    ['that returns a function', (io) => void io.stretch(promise, io), 'plain data'],
  ])('a stretch %s is an error', (_, rule, message) => {
    expect(() => odds(rule)).toThrow(message);
  });
});

describe('what is known', () => {
  const options = [
    { id: 'soft', label: '' },
    { id: 'hard', label: '' },
  ];
  const strike: Rule = (io, [a, b]) => {
    const how = io.choose({ purpose: 'how', by: a, prompt: '', options: () => options, suggested: 'soft' });
    if (d6(io, a, 'attack') > 3) hurt(b, how === 'hard' ? d6(io, a) : 1);
  };

  test('a choice that is not given is the suggested one', () => {
    expect(odds(strike).harm[1]).toEqual({ 0: '1/2', 1: '1/2' });
  });

  test('a script may give a roll that only some paths reach', () => {
    expect(odds(strike, { choose: { how: ['hard'] }, dice: { damage: [5] } }).harm[1]).toEqual({
      0: '1/2',
      5: '1/2',
    });
  });

  test("a waiting action's answers stand", () => {
    const answers = { 'choice/how/a/1': 'hard', 'roll/attack/a/1': [6] };
    expect(odds(strike, { answers }).cast[1]?.down).toBe('1/6');
  });

  test("a script's dice go to the victims in order", () => {
    const blast: Rule = (io, victims) => io.each(victims, (victim) => hurt(victim, d6(io, victim)));
    expect(odds(blast, { dice: { damage: [6, 2] } }).cast.map(({ down }) => down)).toEqual(['1', '0', '1/6']);
  });

  test.each([
    [{ dice: { damge: [5] } }, 'refusal.unused-dice'],
    [{ dice: { attack: [7] } }, 'refusal.wrong-dice'],
    [{ choose: { how: ['medium'] } }, 'refusal.wrong-choice'],
  ])('%j is refused', (known, reason) => {
    expect(() => odds(strike, known)).toThrow(reason);
  });

  test('the GM can force a barred action and waive a modifier', () => {
    const barred: Rule = (io, [a]) => {
      io.bar('toy/bar', 'no');
      return (
        d6(io) <=
        io.tally('chance', a, Parts.from(part('toy/base', 'base', 3)).plus(part('toy/fog', 'fog', -2))).total
      );
    };
    expect(() => odds(barred)).toThrow(Refusal);
    expect(odds(barred, { force: true }).success).toBe('1/6');
    expect(odds(barred, { force: true, waive: ['chance/a/fog'] }).success).toBe('1/2');
  });
});

describe('past the limit', () => {
  const effort = { paths: 1000, samples: 2000 };

  test.each<[string, Rule]>([
    ['too many paths', (io) => [1, 2, 3, 4, 5].map(() => d6(io))[0]! > 3],
    ['too many dice', (io) => io.roll('damage', undefined, dice(301, 6)).total > 1053],
    [
      'a roll repeated for as long as it is 1',
      (io) => {
        while (d6(io) === 1);
        return d6(io) > 3;
      },
    ],
  ])('%s give an estimate that says so', (_, rule) => {
    const { samples, success } = odds(rule, {}, effort);
    expect(samples).toBe(2000);
    expect(toNumber(success!)).toBeCloseTo(0.5, 1);
  });
});

test('a fraction too large for numbers still converts', () => {
  expect(toNumber(fractionOf(10n ** 400n + 1n, 4n * 10n ** 400n))).toBe(0.25);
  expect([toNumber('0'), toNumber('1'), toNumber('7/12')]).toEqual([0, 1, 7 / 12]);
});
