import { wayBetween } from '../../../engine/board/geometry/ways.ts';
import {
  barOverlap,
  endOf,
  requireOnBoard,
  requirePlaced,
  straightWay,
} from '../../../engine/board/moves.ts';
import type { Paces } from '../../../engine/board/plan.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import type { Point, Way } from '../../../engine/board/types.ts';
import { untilCurrent } from '../../../engine/board/water.ts';
import { forbids } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { nameOf, say } from '../../../engine/text.ts';
import { derivedOf } from '../derived.ts';
import type { Character, State } from '../types.ts';
import { type Placed, type Survey, surveyFor } from './board.ts';
import { swimObstacle, wades } from './currents.ts';
import { type Clinch, meleesLeftBy } from './melee.ts';
import { isThreatened } from './reach.ts';
import { inFight, isAble } from './status.ts';
import { hasAction } from './turn.ts';

// What a move on the board comes to. The rules, the tactics and the screen all ask here.

const RULE = 'board/move';

/** board/water and tassar/beasts: flyers go over a current, and giants step across it. */
export const passesWater = (state: State, mover: Character): boolean =>
  mover.status.flying || wades(state, mover);

/** tassar/turn: in dm. Running is a second move, and the first too if that is still to come. */
export function allowanceOf(state: State, { sheet, status }: Character, run: boolean): number {
  return (derivedOf(state, sheet).movement ?? Infinity) * (run && !status.moved ? 2 : 1);
}

/** board/move: outside a fight a move has no limit. */
export const limitOf = (state: State, mover: Character, run: boolean): number =>
  inFight(state) ? allowanceOf(state, mover, run) : Infinity;

/** board/move: how far someone can still go, if it is their turn. */
export function pacesOf(state: State, mover: Character): Paces {
  const { posture, carrier, moved } = mover.status;
  const isStuck = posture === 'prone' || carrier !== null || forbids(state, mover, 'noMove');
  if (!isAble(mover) || isStuck || swimObstacle(state, mover)) return { walk: 0, run: 0 };
  if (!inFight(state)) return { walk: Infinity, run: Infinity };
  const walk = moved ? 0 : allowanceOf(state, mover, false);
  const run = hasAction(state, mover) ? allowanceOf(state, mover, true) : 0;
  return { walk, run, passesWater: passesWater(state, mover) };
}

/** board/move and board/water: the way to a place, as far as it goes. */
export function courseOf({ state, board }: Survey, mover: Placed, to: Point): Way | undefined {
  const way = wayBetween(board, mover.at, to);
  return way && !passesWater(state, mover) ? untilCurrent(board, way) : way;
}

/** Whether a move that is all of a command takes the action too. */
export function isRun(state: State, mover: Character, { length }: Way): boolean {
  return (
    inFight(state) &&
    hasAction(state, mover) &&
    (mover.status.moved || length > allowanceOf(state, mover, false))
  );
}

/**
 * board/leaving-melee: the melees in which a move to here, or with no `end` right away, leaves the opponent's reach.
 * An opponent with no position is left by whoever is `fleeing` or running.
 */
export function reachesLeft(
  survey: Survey,
  mover: Placed,
  end: Point | undefined,
  fleeing: boolean,
): Clinch[] {
  return meleesLeftBy(survey.state, mover).filter(({ opponent }) =>
    isPlaced(opponent)
      ? isThreatened(survey, mover, opponent) && !(end && isThreatened(survey, mover, opponent, end))
      : fleeing,
  );
}

export type Stride = { readonly survey: Survey; readonly mover: Placed; readonly way: Way };

/** The move that a command's `to` asks for. There is none to where they stand, and a forced one goes straight. */
export function strideTo(state: State, actor: Character, to: Point, io: Host): Stride | undefined {
  const [survey, mover] = requirePlaced(surveyFor(state), actor);
  requireOnBoard(survey.board, to);
  if (straightWay(mover.at, to).length === 0) return undefined;
  barIf(io, mover.status.carrier !== null && obstacle('tassar/passengers', 'bar.carried', mover));
  const way = courseOf(survey, mover, to);
  barIf(io, !way && obstacle(RULE, 'bar.no-way', mover));
  return { survey, mover, way: way ?? straightWay(mover.at, to) };
}

export function barStride({ survey, mover, way }: Stride, limit: number, io: Host): void {
  if (way.length > limit)
    io.bar(RULE, say('bar.too-far', { who: nameOf(mover), distance: way.length, limit }));
  barOverlap(survey, mover, endOf(way), io);
}
