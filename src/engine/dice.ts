import { LIMITS } from './limits.ts';

export type Dice = {
  readonly count: number;
  readonly sides: number;
  /** Whether doubles matter. If not, rules may look only at the total, and odds enumerate by it. */
  readonly paired: boolean;
};

export type Roll = { readonly sides: number; readonly faces: readonly number[]; readonly total: number };

export const dice = (count: number, sides: number): Dice => ({ count, sides, paired: false });

export const D6 = dice(1, 6);

/** Only the total matters, which gives odds fewer cases than a `PAIR`. */
export const TWO_DICE = dice(2, 6);
/** The 2d6 of a check in which doubles matter. */
export const PAIR: Dice = { count: 2, sides: 6, paired: true };

export function rollOf(sides: number, faces: readonly number[]): Roll {
  let total = 0;
  for (const face of faces) total += face;
  return { sides, faces, total };
}

export const meanRoll = (some: Dice | undefined): number => (some ? (some.count * (some.sides + 1)) / 2 : 0);

export const isDouble = (roll: Roll): boolean => roll.faces[0] === roll.faces[1];

export const facesFit = ({ count, sides }: Dice, faces: readonly number[]): boolean =>
  faces.length === count && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides);

export type DiceExpression = { readonly dice: Dice | undefined; readonly bonus: number };

export type DiceTerm = { readonly sign: 1 | -1; readonly value: Dice | number };

const TERM = /([+-]?)(?:(\d*)[dtn](\d+)|(\d+))/y;

/** Reads dice and whole numbers that are added and taken off, of any size. Swedish `2T6` and Finnish `2n6` count too. */
export function parseDiceTerms(source: string): DiceTerm[] | undefined {
  if (source.length > LIMITS.name) return undefined;
  const text = source
    .trim()
    .toLowerCase()
    .replaceAll(/[−–—]/g, '-')
    .replaceAll(/\s*([+-])\s*/g, '$1');
  const terms: DiceTerm[] = [];
  let at = 0;
  do {
    TERM.lastIndex = at;
    const [term, sign, count, sides, number] = TERM.exec(text) ?? [];
    if (term === undefined || (at > 0 && !sign)) return undefined;
    const value = number === undefined ? dice(Number(count || 1), Number(sides)) : Number(number);
    terms.push({ sign: sign === '-' ? -1 : 1, value });
    at += term.length;
  } while (at < text.length);
  return terms;
}

/** Reads `4+2d4`, `d4−2` or `5`: one kind of dice, and whole numbers. */
export function parseDiceExpression(source: string): DiceExpression | undefined {
  const terms = parseDiceTerms(source);
  if (!terms) return undefined;
  let found: Dice | undefined;
  let bonus = 0;
  for (const { sign, value } of terms) {
    if (typeof value === 'number') bonus += sign * value;
    else if (found || sign < 0) return undefined;
    else found = value;
  }
  return Math.abs(bonus) <= LIMITS.number && (!found || withinLimits(found))
    ? { dice: found, bonus }
    : undefined;
}

const withinLimits = ({ count, sides }: Dice): boolean =>
  count >= 1 && count <= LIMITS.dice && sides >= 2 && sides <= LIMITS.sides;
