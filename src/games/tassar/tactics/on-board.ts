import { isPlaced } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { forbids } from '../../../engine/conditions/effects.ts';
import type { Placed, Survey } from '../rules/board.ts';
import { hasAction } from '../rules/turn.ts';
import { isMelee, lacksMount, weaponInHand, weaponObstacle } from '../rules/weapons.ts';
import type { Character, Command, Weapon } from '../types.ts';
import { advance, quarryOf, walkTowards, walkToVantage } from './advance.ts';
import { attackOn, firstChoice, otherChoices, type Readying, readying } from './arms.ts';
import {
  fairGameFor,
  likeliestFirst,
  likelyOpening,
  openingToTouch,
  risksFriend,
  sidestep,
} from './openings.ts';
import { patientsOf } from './tending.ts';
import { wade } from './wading.ts';

const withMove = ({ do: name, by, weapon }: Readying, to: Point | undefined): Command => ({
  do: name,
  by,
  weapon,
  to,
});

/** The attack with this weapon, or the next step towards it, if anyone can be got at this turn. */
function strikeWith(survey: Survey, fighter: Placed, weapon: Weapon): Command | undefined {
  const { state } = survey;
  const opening = likelyOpening(survey, fighter, weapon);
  if (!opening) return undefined;
  const { target, to } = opening;
  if (weaponObstacle(state, fighter, weapon)) {
    const command = readying(fighter, weapon);
    const shelters = command && !to && !isMelee(weapon) && isPlaced(target);
    return command && withMove(command, shelters ? walkToVantage(survey, fighter, target, weapon) : to);
  }
  if (!isPlaced(target)) return attackOn(state, fighter, target, weapon);
  const stepsAside =
    !to && fighter.status.engaged.length === 0 && risksFriend(survey, fighter, target, weapon);
  const spot = stepsAside ? sidestep(survey, fighter, target, weapon) : to;
  return { do: 'attack', by: fighter.id, target: target.id, weapon: weapon.id, to: spot };
}

/** On dry ground, and making the weapon ready on the way. */
function approach(
  survey: Survey,
  fighter: Placed,
  weapon: Weapon,
  enemies: readonly Character[],
): Command | undefined {
  const quarry = quarryOf(survey, fighter, enemies, true);
  if (!quarry) return undefined;
  const command = weaponObstacle(survey.state, fighter, weapon) && readying(fighter, weapon);
  return command
    ? withMove(command, walkTowards(survey, fighter, quarry))
    : advance(survey, fighter, quarry, false);
}

/** They close in for the best weapon that has anyone to be used on. The others are for when there is no dry way. */
function fight(survey: Survey, fighter: Placed): Command | undefined {
  const { state } = survey;
  const held = firstChoice(state, fighter);
  const usual = held && strikeWith(survey, fighter, held);
  if (usual || fighter.status.posture === 'prone') return usual;
  let hunted = held && !lacksMount(fighter, held) ? fairGameFor(survey, fighter, held) : [];
  const closing = held && approach(survey, fighter, held, hunted);
  if (closing) return closing;
  for (const weapon of otherChoices(state, fighter)) {
    if (weapon === held || lacksMount(fighter, weapon)) continue;
    let command = strikeWith(survey, fighter, weapon);
    if (!command && hunted.length === 0) {
      hunted = fairGameFor(survey, fighter, weapon);
      command = approach(survey, fighter, weapon, hunted);
    }
    if (command) return command;
  }
  return wade(survey, fighter, hunted);
}

function tendFallen(survey: Survey, medic: Placed): Command | undefined {
  for (const patient of likeliestFirst(survey, medic, patientsOf(survey.state, medic))) {
    const opening = openingToTouch(survey, medic, patient);
    if (opening) return { do: 'first-aid', by: medic.id, target: patient.id, to: opening.to };
  }
  return undefined;
}

/** With the action spent, someone who fights hand to hand can still come nearer. */
function moveOn(survey: Survey, fighter: Placed): Command | undefined {
  const { moved, engaged } = fighter.status;
  const held = weaponInHand(survey.state, fighter);
  if (moved || engaged.length > 0 || !held || !isMelee(held)) return undefined;
  const quarry = quarryOf(survey, fighter, fairGameFor(survey, fighter, held), true);
  return quarry && advance(survey, fighter, quarry, false);
}

export function decideOnBoard(survey: Survey, fighter: Placed): Command | undefined {
  const { id: by, status, tactics } = fighter;
  if (!hasAction(survey.state, fighter)) return moveOn(survey, fighter);
  const command =
    (tactics === 'cautious' ? tendFallen(survey, fighter) : undefined) ?? fight(survey, fighter);
  const mayStand = status.posture === 'prone' && !forbids(survey.state, fighter, 'noMove');
  return command ?? (mayStand ? { do: 'stand', by, keepTurn: true } : undefined);
}
