import { isPlaced } from '../../../engine/board/survey.ts';
import { characterOf } from '../../../engine/cast.ts';
import { forbids } from '../../../engine/conditions/effects.ts';
import { wayOut } from '../../../engine/morale/caution.ts';
import { fairPick } from '../../../engine/targeting.ts';
import { surveyFor } from '../rules/board.ts';
import { morale } from '../rules/morale.ts';
import { isRunner, rivalsOf, runnerOf } from '../rules/pursuit.ts';
import { hasAction } from '../rules/turn.ts';
import { weaponObstacle } from '../rules/weapons.ts';
import type { Character, Command, State, Weapon } from '../types.ts';
import { attackOn, firstChoice, otherChoices, readying } from './arms.ts';
import { decideOnBoard } from './on-board.ts';
import { FRAY, knowsOf, likelyTarget } from './targets.ts';
import { patientsOf } from './tending.ts';

/** The next step towards hurting someone with this weapon, if there is one. */
function stepWith(state: State, fighter: Character, weapon: Weapon): Command | undefined {
  const target = likelyTarget(state, fighter, weapon);
  if (!target) return undefined;
  return weaponObstacle(state, fighter, weapon)
    ? readying(fighter, weapon)
    : attackOn(state, fighter, target, weapon);
}

function fight(state: State, fighter: Character): Command | undefined {
  const held = firstChoice(state, fighter);
  const usual = held && stepWith(state, fighter, held);
  if (usual) return usual;
  for (const weapon of otherChoices(state, fighter)) {
    const command = stepWith(state, fighter, weapon);
    if (command) return command;
  }
  return undefined;
}

function tendFallen(state: State, medic: Character): Command | undefined {
  const patient = fairPick(FRAY, state, medic, patientsOf(state, medic));
  return patient && { do: 'first-aid', by: medic.id, target: patient.id };
}

function chase(state: State, character: Character): Command | undefined {
  const runner = runnerOf(state, character);
  const rivals = rivalsOf(state, runner)
    .map(({ who }) => characterOf(state, who))
    .filter((rival) => knowsOf(state, character, rival));
  const target = fairPick(FRAY, state, character, rivals)?.id;
  if (target === undefined) return undefined;
  if (forbids(state, character, 'noMove')) return fight(state, character);
  const by = character.id;
  if (runner?.role === 'fleeing') return { do: 'manoeuvre', by, manoeuvre: 'escape', target };
  return fight(state, character) ?? { do: 'manoeuvre', by, manoeuvre: 'disrupt', target };
}

export function decide(state: State, character: Character): Command {
  const { id: by, status, tactics } = character;
  if (status.surprised) return { do: 'snap-out', by };
  const retreat = wayOut(morale, state, character);
  if (retreat) return retreat;
  const survey = surveyFor(state);
  if (survey && isPlaced(character)) return decideOnBoard(survey, character) ?? { do: 'end-turn', by };
  if (!hasAction(state, character)) return { do: 'end-turn', by };
  const command = isRunner(state, character)
    ? chase(state, character)
    : ((tactics === 'cautious' ? tendFallen(state, character) : undefined) ?? fight(state, character));
  return command ?? { do: 'end-turn', by };
}
