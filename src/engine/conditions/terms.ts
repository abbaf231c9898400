/** The pictures that a condition can have on cards and tokens. */
// oxfmt-ignore
export const MARKS = [
  'star', 'frost', 'flame', 'drop', 'poison', 'ghost', 'eye', 'web', 'dizzy', 'sleep', 'heart', 'shield', 'sparkles', 'bolt',
] as const;
export type Mark = (typeof MARKS)[number];

/** The kinds of roll that a condition can modify. Rolls to use and to resist a power are checks. */
export const ROLL_KINDS = ['attacks', 'defences', 'checks', 'initiative'] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/**
 * Where a condition stands in this round. `due`: it counts down when the bearer's turn is over. `next-turn`: it came in
 * their own turn, which it neither bars nor counts. `after-tie`: it came in their tie, and does nothing until that ends.
 */
export const PHASES = ['due', 'next-turn', 'after-tie'] as const;

export const BANS = ['noAction', 'noMove', 'noDefence'] as const;
export type Ban = (typeof BANS)[number];
