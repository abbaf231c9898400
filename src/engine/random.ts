import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, type Roll, rollOf } from './dice.ts';

/** Rolls one die: a whole number from 1 to `sides`. */
export type Die = (sides: number) => number;

export type Seed = string | number;

/** The generator's top 28 bits are used, since its lowest are the weakest. */
const SPAN = 2 ** 28;

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** 32 bits that tell texts apart. Each `lane` gives others. */
export function hashOf(text: string, lane = 1): number {
  let hash = scramble(Math.imul(lane, 0x9e3779b9));
  for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at));
  return hash;
}

/** Each `stream` of a seed is a sequence of its own. The seed is hashed: xoroshiro is biased across near seeds. */
export function seededDie(seed: Seed, stream = 0): Die {
  const text = String(seed);
  const state = [1, 2, 3, 4].map((lane) => scramble(hashOf(text, lane) ^ scramble(stream + lane)));
  const generator = xoroshiro128plusFromState(state);
  // Lemire's method: as fair as the library's `uniformInt`, but it seldom needs to divide.
  return (sides) => {
    for (;;) {
      const scaled = (generator.next() >>> 4) * sides;
      const face = Math.floor(scaled / SPAN);
      const rest = scaled - face * SPAN;
      if (rest >= sides || rest >= SPAN % sides) return (face + 1) | 0;
    }
  };
}

export const secureDie: Die = (sides) => {
  const fairBelow = 2 ** 32 - (2 ** 32 % sides);
  for (;;) {
    const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (value < fairBelow) return (value % sides) + 1;
  }
};

export function rollWith(die: Die, { count, sides }: Dice): Roll {
  const faces: number[] = [];
  for (let rolled = 0; rolled < count; rolled++) faces.push(die(sides));
  return rollOf(sides, faces);
}

/** 128 unguessable bits. `crypto.randomUUID` is missing on plain http, so it isn't used. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
