/** The pictures that a condition can have on cards and tokens. */
// oxfmt-ignore
export const MARKS = [
  'star', 'frost', 'flame', 'drop', 'poison', 'ghost', 'eye', 'web', 'dizzy', 'sleep', 'heart', 'shield', 'sparkles', 'bolt',
] as const;
export type Mark = (typeof MARKS)[number];

/** The kinds of roll that a condition can modify. Rolls to use and to resist a power are checks. */
export const ROLL_KINDS = ['attacks', 'defences', 'checks', 'initiative'] as const;
export type RollKind = (typeof ROLL_KINDS)[number];
