import { isCovered } from '../../../engine/board/geometry/sight.ts';
import { gapBetween, inLineBetween, isPlaced } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import type { Obstacle } from '../../../engine/obstacle.ts';
import { listOf, nameOf } from '../../../engine/text.ts';
import type { Character, CommandOf, State, Weapon } from '../types.ts';
import { isOnTheBoard, type Placed, type Survey, surveyFor } from './board.ts';
import { armsLength, reachObstacle, reachOf, sightObstacle, swoopObstacle } from './reach.ts';
import { flyerOf, isDown } from './status.ts';
import { isMelee } from './weapons.ts';

type Attack = CommandOf<'attack'>;

/** board/line-of-fire: a shot passes over those who lie down, and under those in the air. */
export const inLineOfFire = (survey: Survey, shooter: Placed, target: Placed, from?: Point): Placed[] =>
  inLineBetween(survey, shooter, target, from).filter(
    (each) =>
      !isDown(each) &&
      each.status.posture !== 'prone' &&
      each.status.absent !== 'fled' &&
      !flyerOf(survey.state, each),
  );

/** board/optional: an attack with all that it leaves out filled in. `from` is where the attacker will stand. */
export function measured(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  given: Attack,
  from: Point | undefined,
): Attack {
  const survey = surveyFor(state);
  if (!survey || !isPlaced(attacker)) return given;
  const { by, skill, defence, modifiers, unaware } = given;
  let { distance, cover, lineOfFire, near } = given;
  if (isPlaced(target) && isMelee(weapon)) {
    distance ??= armsLength(survey, attacker, target, from);
    // Whoever is within reach of a flyer that has come down is near its prey.
    near ??= true;
  } else if (isPlaced(target)) {
    distance ??= gapBetween(survey, attacker, target, from);
    cover ??=
      !flyerOf(state, target) && isCovered(survey.board, from ?? attacker.at, target.at) ? 'half' : 'none';
    lineOfFire ??= inLineOfFire(survey, attacker, target, from).map(({ id }) => id);
  }
  const move = given.move === true || from !== undefined;
  // Spelt out, since a spread copy of so many shapes of command is slow.
  return {
    do: 'attack',
    by,
    target: target.id,
    skill,
    defence,
    modifiers,
    unaware,
    move,
    distance,
    cover,
    lineOfFire,
    near,
  };
}

/** What keeps an attack from getting there on the board. */
export function boardObstacle(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  given: Pick<Attack, 'distance' | 'near'>,
  from: Point | undefined,
): Obstacle | undefined {
  if (!state.board) return undefined;
  if (!isMelee(weapon)) return sightObstacle(state, attacker, target, from);
  if (attacker.status.flying) return swoopObstacle(state, attacker, target, from);
  const isSaidNear = given.near && (flyerOf(state, attacker) ?? flyerOf(state, target));
  return reachObstacle(state, attacker, target, from, reachOf(weapon), isSaidNear ? 0 : given.distance);
}

/** Says what the board has measured of a shot. It leaves out what the GM gave, and anyone hidden. */
export function tellShot(
  state: State,
  shooter: Character,
  target: Character,
  given: Attack,
  shot: Attack,
  io: Host,
): void {
  if (!io.record || !isOnTheBoard(state, shooter) || !target.at) return;
  const line = { who: shooter.id, target: target.id, measured: true };
  const { distance = 0, cover, lineOfFire = [] } = shot;
  if (given.distance === undefined)
    io.record({ ...line, key: 'event.shot.distance', rule: 'board/distance', values: { distance } });
  if (given.cover === undefined && cover === 'half')
    io.record({ ...line, key: 'event.shot.cover', rule: 'board/cover' });
  const seen = lineOfFire.map((id) => characterOf(state, id)).filter(({ hidden }) => !hidden);
  if (given.lineOfFire === undefined && seen.length > 0) {
    const values = { names: listOf(seen.map(nameOf)) };
    io.record({ ...line, key: 'event.shot.line-of-fire', rule: 'board/line-of-fire', values });
  }
}
