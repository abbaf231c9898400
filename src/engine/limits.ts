/** Bounds on what a campaign may hold, all far above real play. */
export const LIMITS = {
  cast: 200,
  shelf: 500,
  rows: 500,
  name: 80,
  notes: 20_000,
  number: 10_000,
  dice: 100,
  sides: 100,
  difficulty: 20,
  boardSide: 1000,
  wallPieces: 10_000,
  doors: 500,
  props: 1000,
  boardPoints: 30_000,
  hours: 24 * 366 * 10,
} as const;
