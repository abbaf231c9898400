import { startOf } from '../../engine/board/placing.ts';
import type { Game, ReadyFoe } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { kindOf } from '../../engine/names.ts';
import { namesOf, recruitOf } from '../../engine/recruit.ts';
import { shortened } from '../../engine/shorten.ts';
import { type Character, type Encounter, isHero, type Recruit, type State } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';
import type { Translate } from '../app/language.tsx';

export const FOES = 'foes';

export const sideName = (t: Translate, side: string): string =>
  side === HEROES || side === FOES ? t(`side.${side}`) : side;

export const readyFoe = (game: Game, id: string): ReadyFoe | undefined =>
  game.content.foes.find((foe) => foe.id === id);

/** "Rat 2" as a rat, to be numbered anew. */
export const anotherLike = (character: Character, others: readonly Character[]): Recruit => ({
  ...recruitOf(character),
  name: kindOf(character.name, namesOf(others)),
});

export const headcount = (cast: readonly Recruit[]): number =>
  cast.reduce((sum, { count = 1 }) => sum + count, 0);

/** Rat 1, 2 and 3 as three rats, if nothing else tells them apart. */
export function grouped(characters: readonly Character[]): Recruit[] {
  const groups = new Map<string, Recruit>();
  for (const character of characters) {
    const recruit = anotherLike(character, characters);
    const key = JSON.stringify({ ...recruit, colour: null });
    const group = groups.get(key);
    groups.set(
      key,
      group ? { ...group, name: recruit.name, count: headcount([group]) + 1 } : recruitOf(character),
    );
  }
  return [...groups.values()];
}

/** These as they stand, on the board if there is one. The heroes will start where the first of them is now. */
export function asEncounter(
  { board, cast }: State,
  characters: readonly Character[],
): Omit<Encounter, 'name'> {
  if (!board) return { cast: grouped(characters) };
  const heroes = cast.find((each) => isHero(each) && each.at)?.at ?? startOf(board, 'heroes');
  const foes = characters.find(({ at }) => at)?.at ?? startOf(board, 'foes');
  return {
    cast: characters.map((each) => ({ ...recruitOf(each), at: each.at })),
    board: { ...board, starts: { heroes, foes } },
  };
}

/** The name itself if it is free, and otherwise with the first number that is. */
export function freeShelfName(name: string, shelf: readonly { readonly name: string }[]): string {
  const taken = new Set(namesOf(shelf));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++)
    candidate = `${shortened(name, LIMITS.name - 10)} (${number})`;
  return candidate;
}

// oxfmt-ignore
const IN_AN_ENTRY = ['emblem', 'colour', 'photo', 'notes', 'tactics', 'leader', 'takenOver', 'powers', 'items', 'cash'] as const;

/** One foe for the bestiary, under a name that replaces no entry there. */
export function asEntry(recruit: Recruit, bestiary: readonly Recruit[]): Recruit {
  const { name, side = HEROES, sheet } = recruit;
  const kept = Object.fromEntries(IN_AN_ENTRY.map((field) => [field, recruit[field]]));
  return { name: freeShelfName(name, bestiary), side: side === HEROES ? FOES : side, ...kept, sheet };
}
