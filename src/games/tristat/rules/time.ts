import { characterOf } from '../../../engine/cast.ts';
import { runOut } from '../../../engine/conditions/countdown.ts';
import type { Host } from '../../../engine/host.ts';
import { regainUses } from '../../../engine/powers/stock.ts';
import { isHero } from '../../../engine/state.ts';
import { duration, nameOf, say } from '../../../engine/text.ts';
import { HOUR } from '../../../engine/time.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';
import { barIfUnable, canAct } from './ability.ts';
import { conditions } from './conditions.ts';
import { endWithTime } from './endings.ts';
import { type Care, heal } from './mending.ts';
import { epOf, hpOf, isBelowZero, isDead, isDown, isDying } from './status.ts';

const energyPerHour = ({ sheet }: Fighter): number => Math.ceil((sheet.mind + sheet.soul) / 2);

function regainEnergy(who: Fighter, minutes: number): void {
  const { status } = who;
  const rested = status.recovery.restedMinutes + minutes;
  status.epSpent = Math.max(0, status.epSpent - Math.floor(rested / HOUR) * energyPerHour(who));
  status.recovery.restedMinutes = status.epSpent > 0 ? rested % HOUR : 0;
}

function runClocks(state: Campaign, who: Fighter, care: Care, minutes: number): void {
  const { status } = who;
  heal(state, who, care, minutes);
  if (care.resting) regainEnergy(who, minutes);
  status.knockedOut = Math.max(0, status.knockedOut - minutes);
  status.recovery.untilSurgery = Math.max(0, status.recovery.untilSurgery - minutes);
  status.tended = isBelowZero(state, who) && (status.tended || care.nursed);
}

function recover(state: Campaign, who: Fighter, care: Care, minutes: number, io: Host): void {
  const before = { hp: hpOf(state, who), ep: epOf(state, who), down: isDown(state, who) };
  runClocks(state, who, care, minutes);
  const healed = hpOf(state, who) - before.hp;
  const ep = epOf(state, who) - before.ep;
  const { id } = who;
  if (healed > 0) {
    const key = who.status.wounds.length > 0 ? 'event.heals' : 'event.heals.whole';
    io.record?.({ key, who: id, rule: 'tristat/healing', harm: -healed });
  }
  // It would tell players that a foe has spent some.
  const secret = !isHero(who) || undefined;
  if (ep > 0)
    io.record?.({ key: 'event.regains-energy', who: id, values: { ep }, rule: 'tristat/energy', secret });
  if (care.resting && !state.scene.fight) regainUses(who, minutes, io);
  if (before.down && !isDown(state, who))
    io.record?.({ key: 'event.wakes', who: id, rule: 'tristat/revive', tone: 'success' });
  if (isDying(state, who))
    io.record?.({ key: 'event.still-dying', who: id, rule: 'tristat/hit-points', tone: 'grave' });
}

export function passTime(state: Campaign, command: CommandOf<'pass-time'>, io: Host): void {
  const { resting = true, nursed = false, care = [] } = command;
  const minutes = Math.round(command.hours * HOUR);
  for (const { who } of care) characterOf(state, who);
  if (state.scene.fight) io.bar('tristat/healing', 'bar.time-in-fight');
  io.record?.({ key: 'event.time-passes', values: { time: duration(minutes) }, tone: 'heading' });
  if (minutes === 0) return;
  runOut(conditions, state, io);
  state.clock += minutes;
  endWithTime(state, io);
  for (const who of state.cast) {
    const own = care.find((each) => each.who === who.id);
    if (!isDead(state, who))
      recover(state, who, { resting: own?.resting ?? resting, nursed: own?.nursed ?? nursed }, minutes, io);
  }
}

export function spendEnergy(state: Campaign, { by, amount }: CommandOf<'spend-energy'>, io: Host): void {
  const who = characterOf(state, by);
  const left = epOf(state, who);
  if (!canAct(state, who)) barIfUnable(state, who, io);
  if (amount > left) io.bar('tristat/energy', say('bar.no-energy', { who: nameOf(who) }));
  who.status.epSpent += Math.min(amount, left);
  io.record?.({ key: 'event.spends-energy', who: by, values: { ep: amount }, rule: 'tristat/energy' });
}
