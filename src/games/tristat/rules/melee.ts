import { characterOf, findCharacter } from '../../../engine/cast.ts';
import type { CharacterId } from '../../../engine/state.ts';
import type { Campaign, Fighter } from '../types.ts';
import { isDown } from './status.ts';
import { holdsInForce, tiedOf, tieOf } from './tie.ts';

/** Those with whom they have come to blows, the latest first. */
function partnersOf({ status: { combat } }: Fighter): CharacterId[] {
  return combat.inMeleeWith === null
    ? combat.alsoInMeleeWith
    : [combat.inMeleeWith, ...combat.alsoInMeleeWith];
}

function setPartners({ status: { combat } }: Fighter, [latest, ...others]: readonly CharacterId[]): void {
  combat.inMeleeWith = latest ?? null;
  combat.alsoInMeleeWith = others;
}

const partnersBut = (who: Fighter, other: Fighter): CharacterId[] =>
  partnersOf(who).filter((id) => id !== other.id);

/** A pair takes two, so it is over as soon as either has left it or the cast. */
function pairedWith(state: Campaign, who: Fighter): Fighter[] {
  const paired: Fighter[] = [];
  for (const id of partnersOf(who)) {
    const other = findCharacter(state, id);
    if (other && partnersOf(other).includes(who.id)) paired.push(other);
  }
  return paired;
}

/** Everyone who is in melee with them: by blows, the latest first, and then by a hold. */
export function meleeWith(state: Campaign, who: Fighter): Fighter[] {
  // Whoever falls in a tie is there until it is over.
  const found = pairedWith(state, who).filter((other) => tieOf(state) !== undefined || !isDown(state, other));
  for (const { holder, held } of holdsInForce(state)) {
    const other =
      (holder === who.id || held === who.id) && findCharacter(state, holder === who.id ? held : holder);
    if (other && !found.includes(other)) found.push(other);
  }
  return found;
}

export function pair(one: Fighter, other: Fighter): void {
  setPartners(one, [other.id, ...partnersBut(one, other)]);
  setPartners(other, [one.id, ...partnersBut(other, one)]);
}

export function unpair(state: Campaign, who: Fighter): void {
  if (partnersOf(who).length === 0) return;
  for (const other of pairedWith(state, who)) setPartners(other, partnersBut(other, who));
  setPartners(who, []);
}

export function breakPairs(state: Campaign, who: Fighter, isOver: (other: Fighter) => boolean): void {
  for (const other of pairedWith(state, who)) {
    if (!isOver(other)) continue;
    setPartners(other, partnersBut(other, who));
    setPartners(who, partnersBut(who, other));
  }
}

export const areOnBoard = ({ board }: Campaign, one: Fighter, other: Fighter): boolean =>
  board !== undefined && one.at !== undefined && other.at !== undefined;

/** A move ends a melee, except where the board can tell whether the two still reach each other. */
export function walkOut(state: Campaign, who: Fighter): void {
  if (!who.at) unpair(state, who);
  else breakPairs(state, who, (other) => !areOnBoard(state, who, other));
}

export function forgetBrokenPairs(state: Campaign, who: Fighter): void {
  setPartners(
    who,
    pairedWith(state, who).map(({ id }) => id),
  );
}

/** A blow puts two in melee, whether it lands or not. Outside a fight nobody stays there. */
export function comeToBlows(state: Campaign, attacker: Fighter, target: Fighter): void {
  const tied = tiedOf(state, attacker);
  if (tied) tied.struck = [...new Set([...(tied.struck ?? []), target.id])];
  else if (state.scene.fight) pair(attacker, target);
}

export function leaveMelee(state: Campaign, who: Fighter): void {
  const tied = tiedOf(state, who);
  if (!tied) return walkOut(state, who);
  tied.moved = true;
  tied.struck &&= tied.struck.filter((id) => areOnBoard(state, who, characterOf(state, id)));
}
