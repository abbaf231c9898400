import { nameBeforeNumber, numberIn } from '../../engine/names.ts';
import { type Character, type CharacterId, isHero } from '../../engine/state.ts';

/** Two cards take no more room than a crowd's one. */
const FEWEST = 3;

export type Crowd = { readonly name: string; readonly members: readonly [Character, ...Character[]] };

/** A rat with no number was there before Rat 2. */
export const numberOf = ({ name }: Character): string => numberIn(name) ?? '1';

/**
 * The cast with alike foes together, where the first of them stood. It goes by side and name alone, which everyone
 * knows: a rat with a secret sheet must not stand out, and nothing that befalls one takes it out of its crowd.
 */
export function fold(cast: readonly Character[]): (Character | Crowd)[] {
  const keyOf = ({ side, name }: Character): string => JSON.stringify([side, nameBeforeNumber(name)]);
  const alike = new Map<string, Character[]>();
  for (const each of cast) {
    const others = alike.get(keyOf(each)) ?? [];
    const isTold = others.every((other) => numberOf(other) !== numberOf(each));
    if (!isHero(each) && isTold) alike.set(keyOf(each), [...others, each]);
  }
  return cast.flatMap((each): Character | Crowd | [] => {
    const members = alike.get(keyOf(each)) ?? [];
    if (members.length < FEWEST || !members.includes(each)) return each;
    return each === members[0]
      ? { name: nameBeforeNumber(each.name), members: [each, ...members.slice(1)] }
      : [];
  });
}

export const isCrowd = (item: Character | Crowd): item is Crowd => 'members' in item;

export const inCrowds = (cast: readonly Character[]): Set<CharacterId> =>
  new Set(fold(cast).flatMap((item) => (isCrowd(item) ? item.members.map(({ id }) => id) : [])));
