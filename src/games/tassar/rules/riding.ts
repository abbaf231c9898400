import { straightWay, travel } from '../../../engine/board/moves.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { isInCurrent } from '../../../engine/board/water.ts';
import { characterOf } from '../../../engine/cast.ts';
import { barIfForbidden } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { surveyFor } from './board.ts';
import { followWater } from './currents.ts';
import { approachOf } from './going.ts';
import { endLapsedLinks } from './links.ts';
import { leavingObstacle, meleesAt } from './melee.ts';
import { NOT_IN_CHASE } from './pursuit.ts';
import { isThreatened, reachObstacle, spotBeside } from './reach.ts';
import { carrierOf, goneObstacle, isDown, passengersOf } from './status.ts';
import { reachesLeft } from './stride.ts';
import { type Approach, endTurn, onTurn, spendAction } from './turn.ts';

const RULE = 'tassar/passengers';

/** Nobody rides a rider. */
export const canCarry = (state: State, carrier: Character, rider: Character): boolean =>
  carrier !== rider && carrier.status.carrier === null && passengersOf(state, rider).length === 0;

function requireSeat(state: State, rider: Character, carrier: Character): void {
  if (!canCarry(state, carrier, rider)) refuse('refusal.cannot-carry', RULE);
}

export function takeOnBoard(state: State, rider: Character, carrier: Character): void {
  requireSeat(state, rider, carrier);
  rider.status.carrier = carrier.id;
  rider.status.flying = false;
  if (carrier.status.flying) rider.status.water = null;
  const { chase } = state.scene;
  if (chase) chase.runners = chase.runners.filter(({ who }) => who !== rider.id);
}

/** Climbing on is no way out of a melee: not into the air, and not out of an opponent's reach. */
function climbObstacle(
  state: State,
  rider: Character,
  carrier: Character,
  from: Point | undefined,
): Obstacle | undefined {
  if (carrier.status.flying) return leavingObstacle(state, rider, from);
  const survey = surveyFor(state);
  if (!survey || !isPlaced(rider) || !isPlaced(carrier)) return undefined;
  const slipsAway = meleesAt(state, rider, from).some(
    ({ opponent }) =>
      isPlaced(opponent) &&
      !opponent.hidden &&
      isThreatened(survey, rider, opponent, from) &&
      !isThreatened(survey, carrier, opponent),
  );
  return slipsAway ? obstacle('tassar/flee', 'bar.engaged', rider) : undefined;
}

export function mount(
  state: State,
  rider: Character,
  command: CommandOf<'mount'>,
  io: Host,
  approach: Approach,
): void {
  const carrier = characterOf(state, command.carrier);
  const { seat = 'on-top' } = command;
  barIfForbidden(state, rider, 'noMove', io);
  barIf(io, isDown(carrier) && obstacle(RULE, 'bar.carrier-down', carrier));
  barIf(io, !!state.scene.chase && NOT_IN_CHASE);
  barIf(io, carrier.status.absent !== 'aside' && goneObstacle(state, carrier));
  barIf(io, reachObstacle(state, rider, carrier, approach.end));
  barIf(io, climbObstacle(state, rider, carrier, approach.end));
  requireSeat(state, rider, carrier);
  io.record?.({ key: `event.mount.${seat}`, rule: RULE, who: rider.id, target: carrier.id });
  if (!approach.make()) return;
  takeOnBoard(state, rider, carrier);
  rider.status.seat = seat;
  followWater(state, rider, io);
  endLapsedLinks(state);
}

/** board/move: to a spot beside the carrier, on dry ground if there is any, and in reach of the same opponents. */
function stepOff(state: State, rider: Character, carrier: Character | undefined, io: Host): void {
  const survey = surveyFor(state);
  if (!survey || !isPlaced(rider) || !isPlaced(carrier)) return;
  const stays = (spot: Point): boolean =>
    reachesLeft(survey, rider, spot, false).every(({ opponent }) => opponent.hidden);
  const beside = (suits: (spot: Point) => boolean): Point | undefined =>
    spotBeside(survey, rider, carrier, rider.at, suits);
  const spot = beside((each) => !isInCurrent(survey.board, each) && stays(each)) ?? beside(stays);
  barIf(io, !spot && obstacle('board/move', 'bar.no-room', carrier));
  if (spot) travel(state, [rider], straightWay(rider.at, spot), io);
}

/** An action whose move comes after it, since a passenger can't move. */
export function dismount(state: State, command: CommandOf<'dismount'>, io: Host): void {
  const rider = onTurn(state, command.by, io);
  const carrier = carrierOf(state, rider);
  barIfForbidden(state, rider, 'noMove', io);
  spendAction(state, rider, io);
  rider.status.carrier = null;
  const approach = approachOf(state, rider, command, io);
  if (!carrier) refuse('refusal.not-riding', RULE);
  barIf(io, !!state.scene.chase && NOT_IN_CHASE);
  io.record?.({ key: 'event.dismount', rule: RULE, who: rider.id });
  if (approach.end) approach.make();
  else stepOff(state, rider, carrier, io);
  if (!command.keepTurn) endTurn(state, rider);
}
