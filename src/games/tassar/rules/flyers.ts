import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, State, Weapon } from '../types.ts';
import { check, skillChance, speedChance, tell } from './check.ts';
import { endLapsedLinks } from './links.ts';
import { leavingObstacle } from './melee.ts';
import {
  barIf,
  flyerOf,
  goneObstacle,
  inFight,
  isDown,
  type Obstacle,
  obstacle,
  passengersOf,
} from './status.ts';
import { onTurn, spendMove } from './turn.ts';
import { isMelee } from './weapons.ts';

/** tassar/passengers */
function passengerObstacle(
  state: State,
  rider: Character,
  beast: Character,
  target: Character,
  weapon: Weapon,
  near: boolean,
): Obstacle | undefined {
  const rule = 'tassar/passengers';
  if (rider.status.seat === 'on-top' && !weapon.long) return obstacle(rule, 'bar.needs-long-weapon', rider);
  if (!inFight(state)) return undefined;
  if (beast.status.flyCheck !== 'passed') return obstacle(rule, 'bar.no-swoop', beast);
  return near || beast.status.prey === target.id ? undefined : obstacle(rule, 'bar.far-from-prey', target);
}

/** What keeps an attack from, or at, someone in the air from being made at all. */
export function airObstacle(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  near: boolean,
): Obstacle | undefined {
  const own = flyerOf(state, attacker);
  const theirs = flyerOf(state, target);
  if (own === theirs) return undefined;
  if (own === attacker) {
    return own.status.flyCheck === 'failed'
      ? obstacle('tassar/flying-attack', 'bar.no-swoop', own)
      : undefined;
  }
  if (!isMelee(weapon)) return undefined;
  if (own) return passengerObstacle(state, attacker, own, target, weapon, near);
  if (!theirs || !inFight(state)) return undefined;
  if (theirs.status.prey === null) return obstacle('tassar/attack-flyer', 'bar.out-of-reach', theirs);
  return near || theirs.status.prey === attacker.id
    ? undefined
    : obstacle('tassar/attack-flyer', 'bar.far-from-prey', attacker);
}

/** tassar/flying-attack: one check a round. */
function comesDown(state: State, beast: Character, target: Character, io: Host): boolean {
  const { status } = beast;
  if (status.flyCheck !== 'passed') {
    const outcome = check(io, 'fly', beast, skillChance(state, beast, 'fly'));
    tell(io, outcome, { key: 'event.swoop', rule: 'tassar/flying-attack', who: beast.id });
    if (!inFight(state)) return outcome.success;
    status.flyCheck = outcome.success ? 'passed' : 'failed';
    if (!outcome.success) return false;
  }
  status.prey = target.id;
  return true;
}

/** tassar/attack-flyer */
function isQuickEnough(state: State, attacker: Character, io: Host): boolean {
  const outcome = check(io, 'speed', attacker, speedChance(state, attacker));
  tell(io, outcome, { key: 'event.in-time', rule: 'tassar/attack-flyer', who: attacker.id });
  return outcome.success;
}

/** The check that comes before an attack between the ground and the air. A chase has its own. */
export function closesIn(state: State, attacker: Character, target: Character, io: Host): boolean {
  if (state.scene.chase) return true;
  const own = flyerOf(state, attacker);
  if (own) return own !== attacker || comesDown(state, attacker, target, io);
  return !flyerOf(state, target) || isQuickEnough(state, attacker, io);
}

/** The fly check by itself, so that passengers can strike even if the beast doesn't. */
export function swoop(state: State, command: CommandOf<'swoop'>, io: Host): boolean {
  const beast = onTurn(state, command.by, io);
  const target = characterOf(state, command.target);
  if (!beast.status.flying || state.scene.chase) refuse('refusal.not-flying', 'tassar/flying-attack');
  if (target === beast) refuse('refusal.not-oneself');
  barIf(io, goneObstacle(state, target));
  barIf(io, beast.status.flyCheck !== null && obstacle('tassar/flying-attack', 'bar.swooped', beast));
  io.record?.({ key: 'event.swoop', rule: 'tassar/flying-attack', who: beast.id, target: target.id });
  return comesDown(state, beast, target, io);
}

function setFlying(state: State, by: string, flying: boolean, io: Host): void {
  const beast = onTurn(state, by, io);
  const rule = 'tassar/flying-attack';
  if (beast.status.flying === flying) refuse(flying ? 'refusal.already-flying' : 'refusal.not-flying', rule);
  spendMove(state, beast, io);
  if (flying) {
    barIf(io, !beast.sheet.flies && obstacle(rule, 'bar.cannot-fly', beast));
    barIf(io, leavingObstacle(state, beast));
    barIf(io, beast.status.water !== null && obstacle('tassar/drowning', 'bar.in-water', beast));
    Object.assign(beast.status, { carrier: null, water: null, posture: 'standing' });
  }
  beast.status.flying = flying;
  endLapsedLinks(state);
  io.record?.({ key: flying ? 'event.take-off' : 'event.land', rule, who: by });
}

export const takeOff = (state: State, { by }: CommandOf<'take-off'>, io: Host): void =>
  setFlying(state, by, true, io);

export const land = (state: State, { by }: CommandOf<'land'>, io: Host): void =>
  setFlying(state, by, false, io);

/** Nobody rides a rider. */
export const canCarry = (state: State, carrier: Character, rider: Character): boolean =>
  carrier !== rider && carrier.status.carrier === null && passengersOf(state, rider).length === 0;

export function board(state: State, rider: Character, carrier: Character): void {
  if (!canCarry(state, carrier, rider)) refuse('refusal.cannot-carry', 'tassar/passengers');
  rider.status.carrier = carrier.id;
  rider.status.flying = false;
  if (carrier.status.flying) rider.status.water = null;
  const { chase } = state.scene;
  if (chase) chase.runners = chase.runners.filter(({ who }) => who !== rider.id);
}

export function mount(state: State, rider: Character, command: CommandOf<'mount'>, io: Host): void {
  const carrier = characterOf(state, command.carrier);
  barIf(io, isDown(carrier) && obstacle('tassar/passengers', 'bar.carrier-down', carrier));
  barIf(io, !!state.scene.chase && { rule: 'tassar/manoeuvres', reason: 'bar.not-in-chase' });
  barIf(io, carrier.status.absent !== 'aside' && goneObstacle(state, carrier));
  barIf(io, carrier.status.flying && leavingObstacle(state, rider));
  board(state, rider, carrier);
  rider.status.seat = command.seat ?? 'on-top';
  endLapsedLinks(state);
  io.record?.({
    key: `event.mount.${rider.status.seat}`,
    rule: 'tassar/passengers',
    who: rider.id,
    target: carrier.id,
  });
}

export function dismount(state: State, rider: Character, _command: CommandOf<'dismount'>, io: Host): void {
  if (rider.status.carrier === null) refuse('refusal.not-riding', 'tassar/passengers');
  barIf(io, !!state.scene.chase && { rule: 'tassar/manoeuvres', reason: 'bar.not-in-chase' });
  rider.status.carrier = null;
  io.record?.({ key: 'event.dismount', rule: 'tassar/passengers', who: rider.id });
}
