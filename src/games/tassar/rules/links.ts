import { findCharacter } from '../../../engine/cast.ts';
import { dropCount } from '../../../engine/conditions/countdown.ts';
import { isHero } from '../../../engine/state.ts';
import type { Character, State, Status } from '../types.ts';
import { dropLapsedMelees } from './melee.ts';
import { isRunner, runnerOf } from './pursuit.ts';
import { carrierOf, ground, inFight, isAble, isDown, isPresent, withPassengers } from './status.ts';

// What ends when someone falls or leaves, when a fight is over, and when time passes.

/** A crashed carrier keeps its passengers until the chase has become a fight, so that they are in it. */
function carriesOn(state: State, carrier: Character, passenger: Character): boolean {
  if (carrier.status.carrier !== null) return false;
  if (isDown(carrier)) return state.scene.chase?.crashed.includes(carrier.id) ?? false;
  const [own, theirs] = [carrier.status.absent, passenger.status.absent];
  const parted = (own === 'fled') !== (theirs === 'fled') || (own === 'surrendered' && theirs === null);
  return state.scene.round === null || !parted;
}

/** tassar/drowning: an injured swimmer has to check each round, and one who faints drowns. */
function waterOf(state: State, character: Character): Status['water'] {
  const { dead, unconscious, injuries, water } = character.status;
  if (dead) return null;
  if (water === 'held-under' || water === 'drowning') return water;
  const swims = isRunner(state, character) && runnerOf(state, character)?.mode === 'swimming';
  if (unconscious) return swims || water ? 'drowning' : null;
  return swims && injuries.length > 0 ? 'struggling' : water;
}

function layDown({ status }: Character): void {
  status.posture = 'prone';
  status.flying = false;
  status.surprised = false;
  status.failedCheck = null;
}

/** Ends every link whose reason is gone. It follows any change to who is up, present, carried or in the air. */
export function endLapsedLinks(state: State): void {
  for (const character of state.cast) {
    const { status } = character;
    const carrier = carrierOf(state, character);
    if (!carrier || !carriesOn(state, carrier, character)) status.carrier = null;
    else status.flying = false;
    if (isDown(character)) layDown(character);
    if (!status.flying || !inFight(state) || status.absent !== null) status.prey = null;
    status.water = waterOf(state, character);
  }
  // Last, since those who were in the air a moment ago may be on the ground now.
  for (const character of state.cast) {
    if (character.status.engaged.length > 0) dropLapsedMelees(state, character);
  }
  state.scene.waiting = state.scene.waiting.filter((id) => {
    const waiter = findCharacter(state, id);
    return waiter && isAble(waiter) && isPresent(waiter);
  });
}

/** tassar/flee: passengers leave with their carrier. */
export function runOff(state: State, character: Character): void {
  for (const { status } of withPassengers(state, character)) {
    status.absent = 'fled';
    if (status.water === 'struggling') status.water = null;
  }
  endLapsedLinks(state);
}

export function leaveRound({ status }: Character): void {
  status.initiative = null;
  if (status.unseenInitiative) delete status.unseenInitiative;
  status.acted = false;
  status.moved = false;
  status.flyCheck = null;
  if (status.usedDoor) delete status.usedDoor;
}

/** Whoever can gets up, swims ashore and takes stock. */
function recover(character: Character): void {
  const { status } = character;
  status.surprised = false;
  status.unready = [];
  status.lastTarget = null;
  status.lastDistance = null;
  status.failedCheck = null;
  if (isDown(character)) return;
  status.posture = 'standing';
  if (status.water === 'struggling') status.water = null;
}

/** When a chase ends, passengers get off a vehicle, and off whoever has crashed. */
export function endRide(state: State, carrier: Character): void {
  const { chase } = state.scene;
  if (!chase || !isRunner(state, carrier)) return;
  if (chase.crashed.includes(carrier.id) || runnerOf(state, carrier)?.mode === 'vehicle')
    ground(state, carrier);
}

/** Clears all that lasts only as long as a fight or a chase. Foes who have fled or given up stay that way. */
export function leaveRounds(state: State, character: Character): void {
  const { status } = character;
  leaveRound(character);
  dropCount(character);
  recover(character);
  if (status.afloat) delete status.afloat;
  endRide(state, character);
  status.engaged = [];
  status.prey = null;
  if (status.absent === 'aside' || isHero(character)) status.absent = null;
}

/** Outside a fight, the scene is over once time has passed. */
export function leaveScene(character: Character): void {
  recover(character);
  character.status.hiding = false;
  character.status.water = null;
}
