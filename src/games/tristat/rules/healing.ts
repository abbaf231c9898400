import { characterOf } from '../../../engine/cast.ts';
import { forkCharacter } from '../../../engine/fork.ts';
import type { Host } from '../../../engine/host.ts';
import { duration, nameOf, say } from '../../../engine/text.ts';
import type { Campaign, CommandOf, Fighter, TriStat, Wound } from '../types.ts';
import { epOf, freshCombat, hpOf, isBelowZero, isDead, isDown, isDying } from './status.ts';
import { mend, restore, woundQueue } from './wounds.ts';

const HOUR = 60;

export type Care = { readonly resting: boolean; readonly nursed: boolean };

export const PLAIN_REST: Care = { resting: true, nursed: false };

const pointsPerTick = ({ sheet }: Fighter, { resting, nursed }: Care): number =>
  Math.ceil(sheet.body * (nursed ? 2 : 1) * (resting ? 1 : 0.5));

/** Treatment can leave a wound with more hours counted than it now needs. It then ticks on the next hour. */
export const minutesToTick = ({ multiplier, minutes }: Wound): number =>
  Math.max(multiplier, Math.floor(minutes / HOUR) + 1) * HOUR - minutes;

/** Heals up to the next tick, or for `limit` minutes if that comes first. Returns the minutes used, or 0 if nothing heals. */
function healOnce(state: Campaign, who: Fighter, care: Care, limit: number): number {
  const { status, sheet } = who;
  const [front] = woundQueue(status);
  if (!front || isDead(state, who)) return 0;

  if (isBelowZero(state, who)) {
    if (!care.nursed) return 0;
    const used = Math.min(limit, HOUR - (status.recovery.nursedMinutes % HOUR));
    status.recovery.nursedMinutes = (status.recovery.nursedMinutes + used) % HOUR;
    if (status.recovery.nursedMinutes === 0) restore(status, sheet.body);
    return used;
  }
  const due = minutesToTick(front);
  if (limit < due) {
    front.minutes += limit;
    return limit;
  }
  front.minutes = 0;
  mend(status, front, pointsPerTick(who, care));
  return due;
}

export type Milestone = { readonly minutes: number; readonly hp: number };

/** HP now and after each tick to come under this care, by the same steps that passing time takes. */
export function forecast(state: Campaign, patient: Fighter, care: Care): Milestone[] {
  const who = forkCharacter<TriStat>(patient);
  const course = [{ minutes: 0, hp: hpOf(state, who) }];
  for (let minutes = 0, step; (step = healOnce(state, who, care, Infinity)) > 0;) {
    minutes += step;
    course.push({ minutes, hp: hpOf(state, who) });
  }
  return course;
}

/** Where the forecast for plain rest ends, without its steps. `null` if rest alone won't do it. */
export function hoursToRecover(state: Campaign, who: Fighter): number | null {
  if (who.status.dead || hpOf(state, who) < 0) return null;
  let minutes = 0;
  for (const wound of who.status.wounds) {
    const ticks = Math.ceil(wound.points / pointsPerTick(who, PLAIN_REST));
    minutes += minutesToTick(wound) + (ticks - 1) * wound.multiplier * HOUR;
  }
  return minutes / HOUR;
}

const energyPerHour = ({ sheet }: Fighter): number => Math.ceil((sheet.mind + sheet.soul) / 2);

function regainEnergy(who: Fighter, minutes: number): void {
  const { status } = who;
  const rested = status.recovery.restedMinutes + minutes;
  status.epSpent = Math.max(0, status.epSpent - Math.floor(rested / HOUR) * energyPerHour(who));
  status.recovery.restedMinutes = status.epSpent > 0 ? rested % HOUR : 0;
}

/** Even a minute outlasts all that is counted in rounds, and is time enough to get up and reload. */
function runClocks(state: Campaign, who: Fighter, care: Care, minutes: number): void {
  const { status } = who;
  let left = minutes;
  for (let step; left > 0 && (step = healOnce(state, who, care, left)) > 0;) left -= step;
  if (care.resting) regainEnergy(who, minutes);
  status.knockedOut = Math.max(0, status.knockedOut - minutes);
  status.recovery.untilSurgery = Math.max(0, status.recovery.untilSurgery - minutes);
  status.tended = isBelowZero(state, who) && (status.tended || care.nursed);
  Object.assign(status, { shockRounds: 0, incapacitated: false, prone: false, fired: {} });
  status.combat = freshCombat();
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
  if (ep > 0) io.record?.({ key: 'event.regains-energy', who: id, values: { ep }, rule: 'tristat/energy' });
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
  state.clock += minutes;
  for (const who of state.cast) {
    const own = care.find((each) => each.who === who.id);
    if (!isDead(state, who))
      recover(state, who, { resting: own?.resting ?? resting, nursed: own?.nursed ?? nursed }, minutes, io);
  }
}

export function spendEnergy(state: Campaign, { by, amount }: CommandOf<'spend-energy'>, io: Host): void {
  const who = characterOf(state, by);
  const left = epOf(state, who);
  if (amount > left) io.bar('tristat/energy', say('bar.no-energy', { who: nameOf(who) }));
  who.status.epSpent += Math.min(amount, left);
  io.record?.({ key: 'event.spends-energy', who: by, values: { ep: amount }, rule: 'tristat/energy' });
}
