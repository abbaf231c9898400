import type { Host } from '../../../engine/host.ts';
import { isStandIn } from '../../../engine/rows.ts';
import { NO_PARTS, type Part, part, Parts } from '../../../engine/sum.ts';
import { markStandIn } from '../parts.ts';
import type { Character, CommandOf, State, Weapon } from '../types.ts';
import { isOnTheBoard } from './board.ts';
import { check, tell, unseenCheck } from './check.ts';
import { hit } from './hit.ts';
import { flyerOf } from './status.ts';

const RULE = 'tassar/ranged-modifiers';
/** In dm: too near for a good shot, as in melee. */
export const POINT_BLANK = 1;
const POSTURE = { crouching: -1, prone: -2 };

/** tassar/ranged */
export const rangeStep = (range: number, distance: number): number =>
  range > 0 ? Math.max(0, Math.ceil(distance / range) - 1) : 0;

function distancePart(weapon: Weapon, distance: number | undefined, throughAir: boolean): Part | false {
  const step = distance === undefined ? 0 : rangeStep(weapon.range, distance);
  if (step > 0) return markStandIn(part(RULE, 'part.range', -step), isStandIn(weapon, 'range'));
  if (throughAir) return part('tassar/attack-flyer', 'part.range', -1);
  return distance !== undefined && distance <= POINT_BLANK && part(RULE, 'part.point-blank', -4);
}

/** tassar/ranged-modifiers */
export function rangedModifiers(
  state: State,
  shooter: Character,
  target: Character,
  weapon: Weapon,
  command: CommandOf<'attack'>,
): Parts {
  const own = flyerOf(state, shooter);
  const theirs = flyerOf(state, target);
  const { posture } = target.status;
  // Shots by a flyer's passenger, and from the ground at a flyer, are at range step 1 or worse.
  const throughAir = own !== shooter && own !== theirs;
  return NO_PARTS.plus(distancePart(weapon, command.distance, throughAir))
    .plus((command.move === true || shooter.status.moved) && part(RULE, 'part.moved', -1))
    .plus(shooter.status.carrier !== null && part(RULE, 'part.riding', -1))
    .plus(posture !== 'standing' && part(RULE, `part.target-${posture}`, POSTURE[posture]))
    .plus(command.unaware === true && part(RULE, 'part.unaware', 2))
    .plus(command.cover === 'half' && part(RULE, 'part.cover', -1))
    .plus(theirs && part(RULE, 'part.target-flying', -1))
    .plus(part(RULE, 'part.size', target.sheet.size - shooter.sheet.size));
}

/** tassar/stray-shot: nearest first, until someone is hit. */
export function strayShot(
  state: State,
  shooter: Character,
  inLine: readonly Character[],
  weapon: Weapon,
  missedChance: number,
  io: Host,
): void {
  const rule = 'tassar/stray-shot';
  for (const bystander of inLine) {
    const chance = Parts.from(part(rule, 'part.the-shot', missedChance)).plus(
      part(rule, 'part.stray', 5, 'at-most'),
    );
    // On a board, the roll and its line would tell that someone hidden is at one end of the shot or in its way.
    const isPlaced = isOnTheBoard(state, bystander);
    const lurks = isPlaced && bystander.hidden;
    const outcome = (lurks ? unseenCheck : check)(io, 'stray', shooter, chance);
    const measured = lurks || (isPlaced && !outcome.success) || undefined;
    tell(
      io,
      { ...outcome, special: false },
      { key: 'event.stray', rule, who: shooter.id, target: bystander.id, measured },
    );
    if (outcome.success) return hit(state, shooter, bystander, weapon, outcome, io);
  }
}
