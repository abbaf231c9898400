import { middleOf } from '../../../engine/board/doors.ts';
import { distance } from '../../../engine/board/geometry/plane.ts';
import { isCovered } from '../../../engine/board/geometry/sight.ts';
import { wayBetween } from '../../../engine/board/geometry/ways.ts';
import { endOf } from '../../../engine/board/moves.ts';
import { gapBetween, isFree, isPlaced, LONG_REACH } from '../../../engine/board/survey.ts';
import { closeIn } from '../../../engine/board/tactics/approach.ts';
import { moveToVantage } from '../../../engine/board/tactics/vantage.ts';
import type { Point } from '../../../engine/board/types.ts';
import { isInCurrent } from '../../../engine/board/water.ts';
import type { Placed, Survey } from '../rules/board.ts';
import { POINT_BLANK } from '../rules/ranged.ts';
import { bodyOf } from '../rules/reach.ts';
import { isPresent } from '../rules/status.ts';
import { allowanceOf, courseOf } from '../rules/stride.ts';
import { hasAction } from '../rules/turn.ts';
import type { Character, Command, Weapon } from '../types.ts';
import { isPoorShot } from './arms.ts';
import { gaitOf, risksFriend, sidestep } from './openings.ts';
import { knowsOf } from './targets.ts';

/** Finding a way is the dearest thing that a tactic does, so only this many are compared. */
const MOST_WAYS = 2;

/** Nor is one looked for that can't be this many times shorter than the one they have. */
const WORTH_A_LOOK = 1.5;

/** One who is near by way, of `enemies` who are sorted roughly as the crow flies. */
export function quarryOf(
  { board }: Survey,
  hunter: Placed,
  enemies: readonly Character[],
  dry: boolean,
): Placed | undefined {
  const keepsDry = dry && !hunter.status.flying && !isInCurrent(board, hunter.at);
  let quarry: Placed | undefined;
  let [shortest, found] = [Infinity, 0];
  for (const enemy of enemies) {
    if (!isPlaced(enemy) || found === MOST_WAYS || distance(hunter.at, enemy.at) * WORTH_A_LOOK >= shortest)
      break;
    const way = wayBetween(board, hunter.at, enemy.at, { opensDoors: true, keepsDry });
    if (way) found++;
    if (way && way.length < shortest) [quarry, shortest] = [enemy, way.length];
  }
  return quarry;
}

/** Opens the door that is in the way, or else goes as far as they can. Only one who `wades` enters a current. */
export function advance(survey: Survey, mover: Placed, quarry: Placed, wades: boolean): Command | undefined {
  const { id: by, status } = mover;
  const { within, keepsDry } = gaitOf(survey, mover, hasAction(survey.state, mover) ? 'run' : 'walk');
  if (within === 0) return undefined;
  const step = closeIn(survey, mover, bodyOf(survey, quarry), { within, keepsDry: keepsDry && !wades });
  if (!step) return undefined;
  if ('door' in step)
    return status.usedDoor || step.door.locked
      ? undefined
      : { do: 'door', by, at: middleOf(step.door), open: true };
  const to = endOf(step.way);
  // The current may stop them just where someone else is.
  const course = wades ? courseOf(survey, mover, to) : step.way;
  return course && step.way.length > 0 && isFree(survey, mover, endOf(course))
    ? { do: 'move', by, to }
    : undefined;
}

/** Where to walk towards someone, while the action goes to something else. */
export function walkTowards(survey: Survey, mover: Placed, quarry: Placed): Point | undefined {
  const gait = gaitOf(survey, mover, 'walk');
  const step = gait.within > 0 ? closeIn(survey, mover, bodyOf(survey, quarry), gait) : undefined;
  return step && 'way' in step ? endOf(step.way) : undefined;
}

/** Into range and past the target's cover, though never so near as to spoil the shot. */
function walkUpTo(survey: Survey, shooter: Placed, target: Placed, weapon: Weapon): Point | undefined {
  const gapFrom = (spot: Point): number => gapBetween(survey, shooter, target, spot);
  const isGood = (spot: Point): boolean =>
    gapFrom(spot) <= weapon.range && !isCovered(survey.board, spot, target.at);
  if (isGood(shooter.at)) return undefined;
  const to = sidestep(survey, shooter, target, weapon, isGood) ?? walkTowards(survey, shooter, target);
  return to && gapFrom(to) > POINT_BLANK ? to : undefined;
}

/** Where a shooter walks while not shooting: into range, into cover, and away from those who would close in. */
export function walkToVantage(
  survey: Survey,
  shooter: Placed,
  target: Placed,
  weapon: Weapon,
): Point | undefined {
  const { state } = survey;
  const { range } = weapon;
  const gait = gaitOf(survey, shooter, 'walk');
  if (gait.within === 0) return undefined;
  if (gapBetween(survey, shooter, target) > range + gait.within) return walkTowards(survey, shooter, target);
  if (shooter.tactics === 'reckless' || shooter.status.engaged.length > 0 || gait.within === Infinity)
    return undefined;
  // Two poor shots who both kept to cover would never be done.
  if (isPoorShot(state, shooter, weapon)) return walkUpTo(survey, shooter, target, weapon);
  const threats = state.cast.filter(
    (other): other is Placed =>
      other.side !== shooter.side && isPresent(other) && isPlaced(other) && knowsOf(state, shooter, other),
  );
  const safeGap = Math.min(range, allowanceOf(state, target, false)) + LONG_REACH;
  const way = moveToVantage(survey, shooter, target, { range, threats, safeGap }, gait);
  if (!way || way.length === 0) return undefined;
  const to = endOf(way);
  // They would only have to step back out from behind a friend, which is worth it just to get away from someone.
  const losesShot =
    risksFriend(survey, shooter, target, weapon, to) && !risksFriend(survey, shooter, target, weapon);
  const isComing = (threat: Placed): boolean =>
    threat.status.engaged.length === 0 &&
    !threat.status.flying &&
    gapBetween(survey, shooter, threat) < safeGap;
  return losesShot && !threats.some(isComing) ? undefined : to;
}
