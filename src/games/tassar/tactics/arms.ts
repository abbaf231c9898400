import { inMelee, opponentsOf } from '../rules/melee.ts';
import { POINT_BLANK } from '../rules/ranged.ts';
import { actionsToReady, isMelee, lacksMount, mustDraw, weaponInHand, weaponsOf } from '../rules/weapons.ts';
import type { Character, Command, State, Weapon } from '../types.ts';
import { getsNear } from './targets.ts';

const isCornered = (state: State, fighter: Character, held: Weapon): boolean =>
  fighter.tactics !== 'reckless' && !isMelee(held) && opponentsOf(state, fighter).length > 0;

/** The weapon in hand, unless it is for shooting and an enemy has come to blows. */
export function firstChoice(state: State, fighter: Character): Weapon | undefined {
  const held = weaponInHand(state, fighter);
  return held && !isCornered(state, fighter, held) ? held : undefined;
}

/** Best first. The reckless don't stop to draw. */
export function otherChoices(state: State, fighter: Character): Weapon[] {
  const weapons = weaponsOf(state, fighter);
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
