import { usualSkill } from '../rules/attack.ts';
import { chanceTotal } from '../rules/check.ts';
import { woundsWith } from '../rules/free-attacks.ts';
import { inMelee, opponentsOf } from '../rules/melee.ts';
import { POINT_BLANK } from '../rules/ranged.ts';
import {
  actionsToReady,
  hasRunOut,
  isMelee,
  lacksMount,
  mustDraw,
  weaponInHand,
  weaponsOf,
} from '../rules/weapons.ts';
import type { Character, Command, State, Weapon } from '../types.ts';
import { getsNear } from './targets.ts';

/** Up to this chance, five shots in six miss even without range or cover. */
const POOR_CHANCE = 4;

export const isPoorShot = (state: State, shooter: Character, weapon: Weapon): boolean =>
  chanceTotal(state, shooter, usualSkill(state, shooter, weapon), 'attacks') <= POOR_CHANCE;

function isBetterAtBlows(state: State, fighter: Character, held: Weapon): boolean {
  const perAction = woundsWith(state, fighter, held, 0) / (1 + held.reload);
  return weaponsOf(state, fighter).some(
    (each) => isMelee(each) && !lacksMount(fighter, each) && woundsWith(state, fighter, each, 0) > perAction,
  );
}

function givesUpShooting(state: State, fighter: Character, held: Weapon): boolean {
  if (hasRunOut(state, fighter, held)) return true;
  if (isMelee(held) || fighter.tactics === 'reckless') return false;
  if (opponentsOf(state, fighter).length > 0) return true;
  return isPoorShot(state, fighter, held) && isBetterAtBlows(state, fighter, held);
}

/** The weapon in hand, unless it is for shooting and has run out, or an enemy has come to blows, or they would hardly ever hit. */
export function firstChoice(state: State, fighter: Character): Weapon | undefined {
  const held = weaponInHand(state, fighter);
  return held && !givesUpShooting(state, fighter, held) ? held : undefined;
}

/** Best first. The reckless don't stop to draw. */
export function otherChoices(state: State, fighter: Character): Weapon[] {
  const weapons = weaponsOf(state, fighter).filter((each) => !hasRunOut(state, fighter, each));
  if (fighter.tactics === 'reckless') return weapons.filter((each) => each.natural);
  const wantsMelee = !firstChoice(state, fighter);
  const suits = (weapon: Weapon): number => Number(isMelee(weapon) === wantsMelee);
  return weapons.sort((a, b) => suits(b) - suits(a) || b.attackValue - a.attackValue);
}

export type Readying = { readonly do: 'draw' | 'reload'; readonly by: string; readonly weapon: string };

/** The next step towards using a weapon that can't be used yet, if there is one. */
export function readying(fighter: Character, weapon: Weapon): Readying | undefined {
  const by = fighter.id;
  if (lacksMount(fighter, weapon)) return undefined;
  if (mustDraw(fighter, weapon)) return { do: 'draw', by, weapon: weapon.id };
  return actionsToReady(fighter, weapon) > 0 ? { do: 'reload', by, weapon: weapon.id } : undefined;
}

/** An attack that no board measures. */
export function attackOn(state: State, fighter: Character, target: Character, weapon: Weapon): Command {
  // The reckless make the plain attack, which gives no distance.
  const pointBlank = !isMelee(weapon) && fighter.tactics !== 'reckless' && inMelee(state, fighter, target);
  const distance = pointBlank ? POINT_BLANK : undefined;
  return {
    do: 'attack',
    by: fighter.id,
    target: target.id,
    weapon: weapon.id,
    distance,
    near: getsNear(state, fighter),
  };
}
