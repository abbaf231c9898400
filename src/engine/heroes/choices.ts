import type { Die } from '../random.ts';
import type { Profile } from '../state.ts';
import { type Colour, COLOURS } from '../terms.ts';
import type { Origin } from './kit.ts';
import type { Picks } from './picks.ts';

/** Someone who is at the table already. */
export type Other = Pick<Profile, 'name' | 'emblem' | 'colour'>;

export type Look = Pick<Picks, 'emblem' | 'colour'>;

export type Candidate = Look & Pick<Picks, 'name'>;

export function shuffled<T>(all: readonly T[], die: Die): T[] {
  const left = [...all];
  return all.flatMap(() => left.splice(die(left.length) - 1, 1));
}

/** Those that nobody has, or all of them once each is taken. */
export function untaken<T>(all: readonly T[], isTaken: (each: T) => boolean): readonly T[] {
  const free = all.filter((each) => !isTaken(each));
  return free.length > 0 ? free : all;
}

export const isNameTaken = (name: string, others: readonly Other[]): boolean =>
  others.some((other) => other.name.toLowerCase() === name.trim().toLowerCase());

const freeColours = (others: readonly Other[]): readonly Colour[] =>
  untaken(COLOURS, (colour) => others.some((other) => other.colour === colour));

/** The looks that tell a hero from the others. Each differs from the one before in colour, and in face if it can. */
export function freeLooks(faces: readonly Look['emblem'][], others: readonly Other[]): readonly Look[] {
  const emblems = untaken(faces, (emblem) => others.some((other) => other.emblem === emblem));
  const colours = freeColours(others);
  const looks = emblems.flatMap((_, turn) =>
    colours.flatMap((colour, index) => {
      const emblem = emblems[(index + turn) % emblems.length];
      return emblem ? { emblem, colour } : [];
    }),
  );
  return untaken(looks, (look) =>
    others.some(({ emblem, colour }) => emblem === look.emblem && colour === look.colour),
  );
}

/** The colour that was picked, unless someone who was picking at the same time has got it. */
export function ownColour({ emblem, colour }: Look, others: readonly Other[]): Colour {
  const free = freeLooks([emblem], others).map((look) => look.colour);
  return free.includes(colour) ? colour : (free[0] ?? colour);
}

/** Free names, each with a look that suits it. The lists take turns, each from its own part of the colours. */
export function candidatesFor(
  { faces }: Origin,
  names: readonly (readonly string[])[],
  others: readonly Other[],
  die: Die,
): Candidate[] {
  const lists = names.map((list, index) => ({
    names: shuffled(
      untaken(list, (name) => isNameTaken(name, others)),
      die,
    ),
    looks: freeLooks(faces[index] ?? faces.flat(), others),
  }));
  const turns = Math.max(...lists.map((list) => list.names.length));
  const apart = Math.floor(freeColours(others).length / lists.length);
  return Array.from({ length: turns * lists.length }).flatMap((_, place) => {
    const list = lists[place % lists.length];
    const turn = Math.floor(place / lists.length);
    const name = list?.names[turn];
    const look = list?.looks[(turn + (place % lists.length) * apart) % list.looks.length];
    return name && look ? { name, ...look } : [];
  });
}
