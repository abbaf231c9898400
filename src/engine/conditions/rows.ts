import type { Mark } from './terms.ts';
import type { ConditionRow } from './types.ts';

export const NO_EFFECT = {
  attacks: 0,
  defences: 0,
  checks: 0,
  initiative: 0,
  noAction: false,
  noMove: false,
  noDefence: false,
  protection: 0,
};

/** One of the conditions that a game comes with, which are all of our own making. */
export const ourCondition = (id: string, mark: Mark, cells: Partial<ConditionRow>): ConditionRow => ({
  id,
  source: 'stand-in',
  mark,
  ...NO_EFFECT,
  ...cells,
});
