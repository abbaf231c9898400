import { characterOf } from '../../../engine/cast.ts';
import { dice } from '../../../engine/dice.ts';
import type { Host } from '../../../engine/host.ts';
import type { RuleId } from '../../../engine/state.ts';
import { NO_PARTS, part, Parts } from '../../../engine/sum.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';
import { canRoll, rollerFor } from './ability.ts';
import { everyonePicked } from './area.ts';
import { checkParts, statFor } from './check.ts';
import { takePlainHit } from './damage.ts';
import { rollUnder, told } from './roll.ts';

const PER_DIE = 5;
const ACROBATICS = part('tristat/fall', 'part.acrobatics', 2, 'halve');
const DRIVING = part('tristat/collision', 'part.driving', 2, 'halve');
const BELT = part('tristat/collision', 'part.belt', 2, 'halve');
const AIRBAG = part('tristat/collision', 'part.airbag', 2, 'halve');

/** (5 + d6), `count` times. Nothing of `who`'s is in the sum, but the roll is hidden if they are. */
function rollImpact(
  state: Campaign,
  who: Fighter | undefined,
  count: number,
  rule: RuleId,
  io: Host,
): number {
  const roll = io.roll('damage', rollerFor(state, who), dice(count, 6));
  const parts = Parts.from(part(rule, 'part.impact', PER_DIE * count)).plus(
    part(rule, 'part.dice', roll.total),
  );
  const sum = io.tally('damage', undefined, parts);
  io.record?.({ key: 'event.damage-roll', who: who?.id, rule, roll, sums: [sum] });
  return sum.total;
}

function softens(
  state: Campaign,
  who: Fighter,
  skill: 'acrobatics' | 'driving',
  rule: RuleId,
  io: Host,
): boolean {
  if (!canRoll(state, who)) return false;
  const parts = checkParts(state, who, { stat: statFor(state, skill, 'body'), skill });
  const check = rollUnder(skill, who, parts, io);
  io.record?.(told('event.roll', rule, check));
  return check.success;
}

function takeImpact(state: Campaign, who: Fighter, amount: number, halvings: Parts, io: Host): void {
  const ignoresArmour = state.options.impactArmour === 'ignored';
  takePlainHit(state, who, { amount, halvings, ignoresArmour }, io);
}

export function fall(state: Campaign, command: CommandOf<'fall'>, io: Host): void {
  const { height, acrobatics = true } = command;
  const rule = 'tristat/fall';
  const who = characterOf(state, command.who);
  const count = Math.floor(height / 5);
  io.record?.({ key: 'event.fall', who: who.id, values: { height }, rule });
  if (count === 0) return io.record?.({ key: 'event.unharmed', who: who.id, rule });
  const halvings = NO_PARTS.plus(acrobatics && softens(state, who, 'acrobatics', rule, io) && ACROBATICS);
  takeImpact(state, who, rollImpact(state, who, count, rule, io), halvings, io);
}

/** One damage roll and the driver's roll serve everyone inside. */
export function collision(state: Campaign, command: CommandOf<'collision'>, io: Host): void {
  const { driver, belts, airbags } = command;
  const rule = 'tristat/collision';
  const occupants = everyonePicked(state, command.occupants);
  const atWheel = driver === undefined ? undefined : characterOf(state, driver);
  const speed = command.speed + (command.oncoming ?? 0);
  const count = Math.floor(speed / 10);
  io.record?.({ key: command.oncoming ? 'event.head-on' : 'event.collision', values: { speed }, rule });
  if (count === 0) return io.record?.({ key: 'event.collision.harmless', rule });
  const steered = atWheel && softens(state, atWheel, 'driving', rule, io);
  const amount = rollImpact(state, atWheel ?? occupants[0], count, rule, io);
  io.each(occupants, (who) => {
    const halvings = NO_PARTS.plus(steered && DRIVING)
      .plus(belts?.includes(who.id) && BELT)
      .plus(airbags?.includes(who.id) && AIRBAG);
    takeImpact(state, who, amount, halvings, io);
  });
}
