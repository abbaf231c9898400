type Footprint = {
  readonly shape: 'round' | 'square';
  /** As a share of its length. */ readonly depth: number;
};

const ROUND: Footprint = { shape: 'round', depth: 1 };
const square = (depth: number): Footprint => ({ shape: 'square', depth });

/** What can be stamped on a board. Each is low cover. */
export const PROPS = {
  tree: ROUND,
  bush: ROUND,
  rock: ROUND,
  stump: ROUND,
  mushroom: ROUND,
  flower: ROUND,
  log: square(0.3),
  campfire: ROUND,
  crate: square(1),
  barrel: ROUND,
  sack: ROUND,
  pallet: square(0.8),
  table: square(0.55),
  shelf: square(0.3),
  bed: square(0.55),
  grave: square(0.5),
  car: square(0.45),
} as const;

export const PROP_SIZE = { least: 0.2, most: 100 } as const;

export type PropKind = keyof typeof PROPS;

export const PROP_KINDS = Object.keys(PROPS) as [PropKind, ...PropKind[]];

/** How a board without a picture is coloured. No rule reads it. */
export const GROUNDS = ['paper', 'grass', 'earth', 'stone', 'boards', 'asphalt'] as const;
