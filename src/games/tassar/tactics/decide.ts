import { findCharacter } from '../../../engine/cast.ts';
import { totalOf } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import { targetObstacle } from '../rules/attack.ts';
import { skillChance } from '../rules/check.ts';
import { canAid } from '../rules/healing.ts';
import { inMelee, opponentsOf } from '../rules/melee.ts';
import { isRunner, rivalsOf, runnerOf } from '../rules/pursuit.ts';
import { POINT_BLANK } from '../rules/ranged.ts';
import { flyerOf, isPresent } from '../rules/status.ts';
import {
  actionsToReady,
  isMelee,
  lacksMount,
  mustDraw,
  weaponInHand,
  weaponObstacle,
  weaponsOf,
} from '../rules/weapons.ts';
import type { Character, Command, State, Weapon } from '../types.ts';

/** With no map, anyone on the ground is taken to be able to get to a flyer's prey. */
const getsNear = (state: State, fighter: Character): boolean => !flyerOf(state, fighter);

const isFairGame = (
  state: State,
  fighter: Character,
  weapon: Weapon,
  other: Character | undefined,
): other is Character =>
  other !== undefined &&
  isPresent(other) &&
  other.side !== fighter.side &&
  !targetObstacle(state, fighter, other, weapon, getsNear(state, fighter));

/** The same enemy as last time, else one who is already in melee with them, else whoever is least surrounded. */
export function likelyTarget(state: State, fighter: Character, weapon: Weapon): Character | undefined {
  const { lastTarget } = fighter.status;
  const last = lastTarget === null ? undefined : findCharacter(state, lastTarget);
  if (isFairGame(state, fighter, weapon, last)) return last;
  const opponent = opponentsOf(state, fighter).find((other) => isFairGame(state, fighter, weapon, other));
  if (opponent) return opponent;
  let found: Character | undefined;
  let fewest = Infinity;
  for (const other of state.cast) {
    if (!isFairGame(state, fighter, weapon, other)) continue;
    const around = opponentsOf(state, other).length;
    if (around < fewest) [found, fewest] = [other, around];
    if (fewest === 0) break;
  }
  return found;
}

/** The next step towards hurting someone with this weapon, if there is one. */
function stepWith(state: State, fighter: Character, weapon: Weapon): Command | undefined {
  const by = fighter.id;
  const target = likelyTarget(state, fighter, weapon);
  if (!target) return undefined;
  if (!weaponObstacle(state, fighter, weapon)) {
    // The reckless make the plain attack, which gives no distance.
    const pointBlank = !isMelee(weapon) && fighter.tactics !== 'reckless' && inMelee(state, fighter, target);
    const distance = pointBlank ? POINT_BLANK : undefined;
    return {
      do: 'attack',
      by,
      target: target.id,
      weapon: weapon.id,
      distance,
      near: getsNear(state, fighter),
    };
  }
  if (lacksMount(fighter, weapon)) return undefined;
  if (mustDraw(fighter, weapon)) return { do: 'draw', by, weapon: weapon.id };
  return actionsToReady(fighter, weapon) > 0 ? { do: 'reload', by, weapon: weapon.id } : undefined;
}

function firstUsable(state: State, fighter: Character, weapons: readonly Weapon[]): Command | undefined {
  for (const weapon of weapons) {
    const command = stepWith(state, fighter, weapon);
    if (command) return command;
  }
  return undefined;
}

function fight(state: State, fighter: Character): Command | undefined {
  const held = weaponInHand(state, fighter);
  const thinks = fighter.tactics !== 'reckless';
  const cornered = thinks && held !== undefined && !isMelee(held) && opponentsOf(state, fighter).length > 0;
  const usual = held && !cornered ? stepWith(state, fighter, held) : undefined;
  if (usual) return usual;
  const weapons = weaponsOf(state, fighter);
  if (!thinks)
    return firstUsable(
      state,
      fighter,
      weapons.filter((each) => each.natural),
    );
  const suits = (weapon: Weapon): number => Number(isMelee(weapon) === (cornered || !held));
  return firstUsable(
    state,
    fighter,
    weapons.sort((a, b) => suits(b) - suits(a) || b.attackValue - a.attackValue),
  );
}

/** A fallen friend who is only just over the limit can be brought round, by someone who isn't in melee. */
function tendFallen(state: State, medic: Character): Command | undefined {
  if (totalOf(skillChance(state, medic, 'first-aid')) < 7) return undefined;
  if (opponentsOf(state, medic).length > 0) return undefined;
  const patient = state.cast.find(
    (other) =>
      other.status.unconscious &&
      other.side === medic.side &&
      other.status.wounds - derivedOf(state, other.sheet).faintLimit < 3 &&
      canAid(state, medic, other),
  );
  return patient && { do: 'first-aid', by: medic.id, target: patient.id };
}

function chase(state: State, character: Character): Command | undefined {
  const runner = runnerOf(state, character);
  const target = rivalsOf(state, runner)[0]?.who;
  const by = character.id;
  if (runner?.role === 'fleeing') return { do: 'manoeuvre', by, manoeuvre: 'escape', target };
  return fight(state, character) ?? { do: 'manoeuvre', by, manoeuvre: 'disrupt', target };
}

export function decide(state: State, character: Character): Command {
  const { id: by, status, tactics } = character;
  if (status.surprised) return { do: 'snap-out', by };
  if (status.acted) return { do: 'end-turn', by };
  const command = isRunner(state, character)
    ? chase(state, character)
    : ((tactics === 'cautious' ? tendFallen(state, character) : undefined) ?? fight(state, character));
  return command ?? { do: 'end-turn', by };
}
