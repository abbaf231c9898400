/** An exact probability in lowest terms: `"7/12"`, `"0"` or `"1"`. */
export type Fraction = string;

export function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  while (second !== 0n) [first, second] = [second, first % second];
  return first;
}

export function fractionOf(ways: bigint, outOf: bigint): Fraction {
  const divisor = greatestCommonDivisor(ways, outOf);
  return outOf === divisor ? `${ways / divisor}` : `${ways / divisor}/${outOf / divisor}`;
}

function halvesOf(fraction: Fraction): [bigint, bigint] {
  const [ways = 0n, outOf = 1n] = fraction.split('/').map(BigInt);
  return [ways, outOf];
}

/** The chance that it doesn't happen. */
export function complement(fraction: Fraction): Fraction {
  const [ways, outOf] = halvesOf(fraction);
  return fractionOf(outOf - ways, outOf);
}

export const sumOfFractions = (fractions: readonly Fraction[]): Fraction =>
  fractionOf(...fractions.map(halvesOf).reduce(([a, b], [c, d]) => [a * d + c * b, b * d], [0n, 1n]));

const PRECISION = 10n ** 300n;

/** The nearest number. Either half of a fraction may be too large for a number, so it divides first. */
export function toNumber(fraction: Fraction): number {
  const [ways, outOf] = halvesOf(fraction);
  return Number(`${(ways * PRECISION) / outOf}e-300`);
}
