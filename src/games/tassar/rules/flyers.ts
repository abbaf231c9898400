import { straightWay, travel } from '../../../engine/board/moves.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import { characterOf } from '../../../engine/cast.ts';
import { barIfForbidden, conditionObstacle } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, State, Weapon } from '../types.ts';
import { surveyFor } from './board.ts';
import { check, skillChance, speedChance, tell } from './check.ts';
import { endLapsedLinks } from './links.ts';
import { leavingObstacle } from './melee.ts';
import { swoopObstacle, swoopSpot } from './reach.ts';
import { flyerOf, goneObstacle, inFight, withPassengers } from './status.ts';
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
      : conditionObstacle(state, own, 'noMove');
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

/** board/water: a swoop takes a flyer to its prey. */
function swoopsOn(state: State, beast: Character, prey: Character, io: Host): boolean {
  if (!comesDown(state, beast, prey, io)) return false;
  const survey = surveyFor(state);
  if (!survey || !isPlaced(beast) || !isPlaced(prey)) return true;
  const way = straightWay(beast.at, swoopSpot(survey, beast, prey) ?? beast.at);
  if (way.length === 0) return true;
  const values = { distance: way.length };
  io.record?.({
    key: 'event.went.swoop',
    rule: 'board/water',
    who: beast.id,
    values,
    measured: !beast.hidden,
  });
  travel(state, withPassengers(state, beast), way, io);
  return true;
}

/** tassar/attack-flyer */
function isQuickEnough(state: State, attacker: Character, io: Host): boolean {
  const outcome = check(io, 'speed', attacker, speedChance(state, attacker));
  tell(io, outcome, { key: 'event.in-time', rule: 'tassar/attack-flyer', who: attacker.id });
  return outcome.success;
}

/** The check that comes before an attack between the ground and the air. A chase has its own. */
export function closesIn(
  state: State,
  attacker: Character,
  target: Character,
  melee: boolean,
  io: Host,
): boolean {
  if (state.scene.chase) return true;
  const own = flyerOf(state, attacker);
  if (own) return own !== attacker || (melee ? swoopsOn : comesDown)(state, attacker, target, io);
  return !flyerOf(state, target) || isQuickEnough(state, attacker, io);
}

/** The fly check by itself, so that passengers can strike even if the beast doesn't. */
export function swoop(state: State, command: CommandOf<'swoop'>, io: Host): boolean {
  const beast = onTurn(state, command.by, io);
  const target = characterOf(state, command.target);
  if (!beast.status.flying || state.scene.chase) refuse('refusal.not-flying', 'tassar/flying-attack');
  if (target === beast) refuse('refusal.not-oneself');
  barIfForbidden(state, beast, 'noMove', io);
  barIf(io, goneObstacle(state, target));
  barIf(io, beast.status.flyCheck !== null && obstacle('tassar/flying-attack', 'bar.swooped', beast));
  barIf(io, swoopObstacle(state, beast, target, undefined));
  io.record?.({ key: 'event.swoop', rule: 'tassar/flying-attack', who: beast.id, target: target.id });
  return swoopsOn(state, beast, target, io);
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
