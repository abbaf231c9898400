import { type Report, Z_95 } from './report.ts';

/** Enough for a rough answer, and for a first guess at how many fights the exact one takes. */
const FIRST_LOOK = 64;

/** A guess from few fights may be far too high, and one from many is often short by a handful. */
const MOST_GROWTH = 3;
const LEAST_MORE = 16;

/** The fights at which Wilson's interval round this share reaches no further than `within` either way. */
function fightsFor(share: number, within: number): number {
  const farEnd = Math.min(share, 1 - share) + within;
  return Math.ceil((Z_95 / within) ** 2 * farEnd * (1 - farEnd));
}

/** The most that a run within so much can take. */
export const mostFightsFor = (within: number): number => fightsFor(0.5 - within, within);

/** The fights that it takes to have each side's wins and the heroes' risks `within` so much, if they stay as they are. */
export function fightsNeeded({ sides, risks, setbacks }: Report, within: number): number {
  const shares = [...sides.map(({ wins }) => wins), ...Object.values(risks), ...Object.values(setbacks)];
  return Math.max(...shares.map(({ share }) => fightsFor(share, within)));
}

/** After how many fights a run looks at its results again, with `done` fought. It is `done` when that is enough. */
export function nextLook(done: number, needed: number): number {
  if (done === 0) return FIRST_LOOK;
  return needed <= done ? done : Math.min(Math.max(needed, done + LEAST_MORE), done * MOST_GROWTH);
}
