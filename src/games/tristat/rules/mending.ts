import { forkCharacter } from '../../../engine/fork.ts';
import { HOUR } from '../../../engine/time.ts';
import type { Campaign, Fighter, TriStat, Wound } from '../types.ts';
import { hpLost, hpOf, isBelowZero, isDead } from './status.ts';
import { dropHealed, restore, woundQueue } from './wounds.ts';

export type Care = { readonly resting: boolean; readonly nursed: boolean };

export const PLAIN_REST: Care = { resting: true, nursed: false };

/** Healing at one pace. It is worked out whole, so ten years cost no more than an hour. */
type Stretch = {
  readonly points: number;
  readonly perTick: number;
  /** In minutes: counted so far, until the next tick, and between the ticks after it. */
  readonly counted: number;
  readonly first: number;
  readonly every: number;
};

const ticksIn = ({ points, perTick }: Stretch): number => Math.ceil(points / perTick);

const minutesUntil = ({ first, every }: Stretch, tick: number): number => first + (tick - 1) * every;

const lengthOf = (stretch: Stretch): number => minutesUntil(stretch, ticksIn(stretch));

/** The points that these minutes heal, and the minutes that then count towards the next tick. */
function progress(stretch: Stretch, minutes: number): { healed: number; counted: number } {
  const { points, perTick, counted, first, every } = stretch;
  if (minutes >= lengthOf(stretch)) return { healed: points, counted: 0 };
  if (minutes < first) return { healed: 0, counted: counted + minutes };
  const since = minutes - first;
  return { healed: (1 + Math.floor(since / every)) * perTick, counted: since % every };
}

/** Treatment can leave a wound with more hours counted than it now needs. It then ticks on the next hour. */
export const minutesToTick = ({ multiplier, minutes }: Wound): number =>
  Math.max(multiplier, Math.floor(minutes / HOUR) + 1) * HOUR - minutes;

/** tristat/healing: until one wound has closed. */
const closing = ({ sheet }: Fighter, wound: Wound, { resting, nursed }: Care): Stretch => ({
  points: wound.points,
  perTick: Math.ceil(sheet.body * (nursed ? 2 : 1) * (resting ? 1 : 0.5)),
  counted: wound.minutes,
  first: minutesToTick(wound),
  every: wound.multiplier * HOUR,
});

/** tristat/revive: until a nursed patient is back at 0 HP or more. */
function waking(state: Campaign, who: Fighter): Stretch {
  const { body } = who.sheet;
  const counted = who.status.recovery.nursedMinutes % HOUR;
  const points = Math.min(hpLost(who.status), Math.ceil(-hpOf(state, who) / body) * body);
  return { points, perTick: body, counted, first: HOUR - counted, every: HOUR };
}

/** tristat/hit-points: who is tended counts as nursed until awake. */
const canHeal = (state: Campaign, who: Fighter, { nursed }: Care): boolean =>
  !isDead(state, who) && (nursed || who.status.tended || !isBelowZero(state, who));

export function heal(state: Campaign, who: Fighter, care: Care, minutes: number): void {
  if (!canHeal(state, who, care)) return;
  const { status } = who;
  let left = minutes;
  if (isBelowZero(state, who)) {
    const stretch = waking(state, who);
    const { healed, counted } = progress(stretch, left);
    restore(status, healed);
    status.recovery.nursedMinutes = counted;
    left -= lengthOf(stretch);
  }
  for (const wound of woundQueue(status)) {
    if (left <= 0) break;
    const stretch = closing(who, wound, care);
    const { healed, counted } = progress(stretch, left);
    wound.points -= healed;
    wound.minutes = counted;
    left -= lengthOf(stretch);
  }
  dropHealed(status);
}

function stretchesToCome(state: Campaign, patient: Fighter, care: Care): Stretch[] {
  if (!canHeal(state, patient, care)) return [];
  if (!isBelowZero(state, patient))
    return woundQueue(patient.status).map((wound) => closing(patient, wound, care));
  const stretch = waking(state, patient);
  const awake = forkCharacter<TriStat>(patient);
  restore(awake.status, stretch.points);
  return [stretch, ...stretchesToCome(state, awake, care)];
}

export type Milestone = { readonly minutes: number; readonly hp: number };

/** More than a chart can tell apart. */
const MOST_TICKS = 500;

/** HP now and after each tick to come. A very long course skips ticks, but none that wakes or closes a wound. */
export function forecast(state: Campaign, patient: Fighter, care: Care): Milestone[] {
  const stretches = stretchesToCome(state, patient, care);
  const stride = Math.ceil(stretches.reduce((ticks, each) => ticks + ticksIn(each), 0) / MOST_TICKS);
  let last = { minutes: 0, hp: hpOf(state, patient) };
  const course = [last];
  for (const stretch of stretches) {
    const start = last;
    const ticks = ticksIn(stretch);
    for (let tick = ticks % stride || stride; tick <= ticks; tick += stride) {
      const minutes = minutesUntil(stretch, tick);
      last = { minutes: start.minutes + minutes, hp: start.hp + progress(stretch, minutes).healed };
      course.push(last);
    }
  }
  return course;
}

/** Where the forecast ends. `null` if this care won't do it. */
export function hoursToRecover(state: Campaign, who: Fighter, care = PLAIN_REST): number | null {
  if (!canHeal(state, who, care)) return null;
  return stretchesToCome(state, who, care).reduce((minutes, each) => minutes + lengthOf(each), 0) / HOUR;
}
