import { duration, say, signed, type Text, words } from '../text.ts';
import { BANS, ROLL_KINDS } from './terms.ts';
import type { ConditionRow, Effect, Lasting } from './types.ts';

/** Dice as a row has them, with the reader's letter for a die. */
export function amountInWords(amount: string): Text {
  const [before = '', after] = amount.split(/d(.*)/i);
  return after === undefined
    ? words(amount)
    : say('dice.in-row', { before: words(before), after: words(after) });
}

/** What a condition does, as short phrases such as "attacks −2" and "no move". There are none for a bare name. */
export function effectsInWords(row: Omit<ConditionRow, 'id' | 'source'>): Text[] {
  const { harm, healing, protection } = row;
  return [
    ...BANS.filter((ban) => row[ban]).map((ban) => `effect.${ban}` as const),
    ...ROLL_KINDS.filter((kind) => row[kind] !== 0).map((kind) =>
      say(`effect.${kind}`, { amount: signed(row[kind]) }),
    ),
    ...(harm === undefined ? [] : [say('effect.harm', { amount: amountInWords(harm) })]),
    ...(healing === undefined ? [] : [say('effect.healing', { amount: amountInWords(healing) })]),
    ...(protection === 0 ? [] : [say('effect.protection', { amount: signed(protection) })]),
  ];
}

/** "2 rounds", "10 minutes" or "until removed". */
export function lastingInWords({ rounds, minutes }: Lasting): Text {
  if (rounds !== undefined) return say('lasting.rounds', { count: rounds });
  return minutes === undefined ? 'lasting.until-removed' : duration(minutes);
}

export const leftOf = (clock: number, { rounds, until }: Effect): Lasting => ({
  rounds,
  minutes: until === undefined ? undefined : Math.max(1, Math.ceil(until - clock)),
});

/** Nothing for one that lasts until it is removed. */
export const timeLeft = (clock: number, effect: Effect): Text | undefined =>
  effect.rounds === undefined && effect.until === undefined
    ? undefined
    : lastingInWords(leftOf(clock, effect));

/** One that does nothing at all is taken to be unwelcome. A boon may come at a price, as being curled up does. */
export function isWelcome(row: ConditionRow, bonusSign: number): boolean {
  if (row.noAction || row.harm !== undefined) return false;
  const rolls = bonusSign * (row.attacks + row.defences + row.checks) + row.initiative;
  return rolls > 0 || row.protection > 0 || (rolls === 0 && row.healing !== undefined);
}
