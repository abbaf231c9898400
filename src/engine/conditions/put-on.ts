import type { Host } from '../host.ts';
import { LIMITS } from '../limits.ts';
import { type Character, type CharacterId, isHero, type Shapes, type State } from '../state.ts';
import { type Borne, conditionName, isSame, keepOnList, listOn, rowOf, setList } from './borne.ts';
import { timeLeft } from './describe.ts';
import type { ConditionRules, Stage } from './game-rules.ts';
import type { Effect, Lasting } from './types.ts';

export const DURATION = 'condition/duration';

export type HowLong = Lasting & { readonly untilRemoved?: boolean };

export type Putting = Pick<Effect, 'condition' | 'madeUp'> &
  HowLong & {
    readonly secret?: boolean;
    /** Whose action does it, if anyone's. */
    readonly by?: CharacterId;
  };

type Time = Pick<Effect, 'rounds' | 'until' | 'untilRemoved'>;

export const saysHowLong = ({ rounds, minutes, untilRemoved }: HowLong): boolean =>
  rounds !== undefined || minutes !== undefined || untilRemoved === true;

/** As long as the row says, unless `given` says otherwise. */
export const lastingOf = (row: Lasting, given: Lasting): Lasting => (saysHowLong(given) ? given : row);

/** Rounds go before minutes. */
export function timeFor(clock: number, row: Lasting, given: HowLong): Time {
  if (given.untilRemoved) return saysHowLong(row) ? { untilRemoved: true } : {};
  const { rounds, minutes } = lastingOf(row, given);
  if (rounds !== undefined) return { rounds };
  return minutes === undefined ? {} : { until: clock + minutes };
}

export function setTime(effect: Effect, time: Time): void {
  delete effect.rounds;
  delete effect.until;
  delete effect.untilRemoved;
  Object.assign(effect, time);
}

/** Any time on the clock outlasts any number of rounds. */
function outlasts(one: Time, other: Time): boolean {
  if (one.rounds === undefined && other.rounds === undefined)
    return (one.until ?? Infinity) > (other.until ?? Infinity);
  return (one.rounds ?? Infinity) > (other.rounds ?? Infinity);
}

function phaseAt(stage: Stage, { rounds }: Time): Pick<Effect, 'phase'> {
  if (stage === 'ahead') return { phase: 'due' };
  if (stage === 'tied') return { phase: 'after-tie' };
  return stage === 'begun' && rounds !== undefined ? { phase: 'next-turn' } : {};
}

/** A turn that has begun is about to cost the old one a round, and mustn't cost the new one any. */
function renew(effect: Effect, time: Time, stage: Stage): void {
  const isCounting = effect.phase === 'due' && stage !== 'ahead' && time.rounds !== undefined;
  const renewed = isCounting ? { rounds: Math.min(LIMITS.rounds, (time.rounds ?? 0) + 1) } : time;
  if (outlasts(renewed, effect)) setTime(effect, renewed);
}

/** Players aren't told how long a foe's lasts, so there that is a line of its own. */
export function tellOn(clock: number, who: Character, { effect, row, secret }: Borne, io: Host): void {
  if (!io.record) return;
  const line = { who: who.id, rule: DURATION, ...(secret && { secret }) } as const;
  const [condition, time] = [conditionName(row), timeLeft(clock, effect)];
  const standIn = row.source === 'stand-in';
  if (time && isHero(who))
    io.record({ ...line, key: 'event.condition.on-for', values: { condition, time }, standIn });
  else {
    io.record({ ...line, key: 'event.condition.on', values: { condition }, standIn });
    if (time) io.record({ ...line, key: 'event.condition.lasts', values: { time }, secret: true });
  }
}

/**
 * condition/duration: puts a condition on someone, for as long as its row says unless `putting` does. The same one twice
 * is one, and the longer holds. Returns false if the row is gone, or they are dead or can bear no more.
 */
export function putOn<G extends Shapes>(
  { conditions: rules }: { readonly conditions: ConditionRules<G> },
  state: State<G>,
  who: Character<G>,
  putting: Putting,
  io: Host,
): boolean {
  const { condition, madeUp, secret = false } = putting;
  const row = rowOf(state, putting);
  const list = listOn(who, secret);
  const old = list.find((each) => isSame(each, putting));
  if (!row || rules.isDead(state, who) || (!old && list.length >= LIMITS.conditions)) return false;

  const time = timeFor(state.clock, row, putting);
  const stage = rules.stage(state, who, putting.by);
  const effect = old ?? { ...(madeUp ? { madeUp } : { condition }), ...time, ...phaseAt(stage, time) };
  if (!old) setList(who, secret, [...list, effect]);
  else renew(old, time, stage);
  if (madeUp) effect.madeUp = { ...madeUp };

  tellOn(state.clock, who, { effect, row, secret }, io);
  if (!old && effect.phase === 'next-turn' && (row.noAction || row.noMove))
    io.record?.({
      key: 'event.condition.from-next-turn',
      who: who.id,
      rule: DURATION,
      secret: secret || !isHero(who),
    });
  return true;
}

export function takeOff(who: Character, { effect, row, secret }: Borne, io: Host): void {
  keepOnList(who, secret, (each) => each !== effect);
  const values = { condition: conditionName(row) };
  io.record?.({ key: 'event.condition.off', who: who.id, values, rule: DURATION, ...(secret && { secret }) });
}
