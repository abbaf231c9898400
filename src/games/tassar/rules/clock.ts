import { runOut } from '../../../engine/conditions/countdown.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { regainUses } from '../../../engine/powers/stock.ts';
import { duration } from '../../../engine/text.ts';
import { HOUR } from '../../../engine/time.ts';
import { derivedOf } from '../derived.ts';
import type { Character, CommandOf, State, Status } from '../types.ts';
import { conditions } from './conditions.ts';
import { seatNewcomers } from './initiative.ts';
import { bodyPartName } from './injury.ts';
import { leaveScene } from './links.ts';
import { canHeal, heal, rollFaintingTime, wake } from './wounds.ts';

/** To the second, so that a third of an hour comes out as exactly 20 minutes. */
export const minutesIn = (hours: number): number => Math.round(hours * 3600) / 60;

function rest(state: State, sleeper: Character, minutes: number, io: Host): void {
  const { status } = sleeper;
  const rested = status.restedMinutes + minutes;
  heal(state, sleeper, Math.floor(rested / HOUR), { key: 'event.rested' }, io);
  status.restedMinutes = canHeal(sleeper) ? rested % HOUR : 0;
  regainUses(sleeper, minutes, io);
}

function mend(state: State, { id, status }: Character, now: number, io: Host): void {
  const hasHealed = ({ healsAt }: Status['injuries'][number]): boolean => healsAt !== null && healsAt <= now;
  const healed = status.injuries.filter(hasHealed);
  status.injuries = status.injuries.filter((injury) => !hasHealed(injury));
  for (const injury of healed) {
    const values = { part: bodyPartName(state, injury.part) };
    io.record?.({ key: 'event.mended', rule: 'tassar/serious-injury', who: id, values, tone: 'success' });
  }
}

export function requireCalm(state: State, resting: boolean, io: Host): void {
  barIf(
    io,
    resting && state.scene.round !== null && { rule: 'tassar/healing', reason: 'bar.no-rest-in-fight' },
  );
  const sinking = state.cast.find(
    ({ status }) => status.water === 'drowning' || status.water === 'held-under',
  );
  barIf(io, sinking && obstacle('tassar/drowning', 'bar.drowning', sinking));
}

/** When someone who has fainted wakes. It is rolled now, if it isn't known. */
export function wakingTime(state: State, sleeper: Character, io: Host): number {
  if (sleeper.status.wakesAt === null) rollFaintingTime(state, sleeper, io);
  return sleeper.status.wakesAt ?? state.clock;
}

/** Moves the clock: the fainted wake, each hour heals a wound for those who rest, and injuries mend. */
export function advanceClock(state: State, minutes: number, resting: readonly Character[], io: Host): void {
  const now = state.clock + minutes;
  for (const character of state.cast) {
    const { status } = character;
    if (status.dead) continue;
    const wakesAt = status.unconscious ? wakingTime(state, character, io) : undefined;
    if (wakesAt !== undefined && wakesAt <= now) wake(state, character, io);
    if (resting.includes(character)) rest(state, character, minutes, io);
    mend(state, character, now, io);
    status.failedCheck = null;
    if (state.scene.round === null && minutes > 0) leaveScene(character);
    // Someone who wakes this very moment has had no time to get up.
    if (wakesAt === now) status.posture = 'prone';
  }
  state.clock = now;
}

export function passTime(state: State, command: CommandOf<'pass-time'>, io: Host): void {
  const { resting = true } = command;
  const minutes = minutesIn(command.hours ?? 0) + (command.minutes ?? 0);
  requireCalm(state, resting && minutes >= HOUR, io);
  io.record?.({
    key: resting ? 'event.rest' : 'event.time',
    values: { time: duration(minutes) },
    tone: 'heading',
  });
  if (minutes > 0) runOut(conditions, state, io);
  advanceClock(state, minutes, resting && state.scene.round === null ? state.cast : [], io);
  io.aftermath(() => seatNewcomers(state, io));
}

/** A permanent injury is as well as they will get, so it isn't waited for. */
export function hoursToRecover(state: State, { sheet, status }: Character): number | null {
  if (status.dead) return null;
  const wounds = status.unconscious
    ? Math.min(status.wounds, derivedOf(state, sheet).faintLimit)
    : status.wounds;
  let minutes = Math.max(0, wounds * HOUR - status.restedMinutes, (status.wakesAt ?? 0) - state.clock);
  for (const { healsAt } of status.injuries) minutes = Math.max(minutes, (healsAt ?? 0) - state.clock);
  return minutes / HOUR;
}
