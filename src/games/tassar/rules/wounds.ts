import { protectionParts } from '../../../engine/conditions/effects.ts';
import { TWO_DICE } from '../../../engine/dice.ts';
import type { GameEvent } from '../../../engine/event.ts';
import type { Host } from '../../../engine/host.ts';
import { isHero, type RuleId } from '../../../engine/state.ts';
import { part, type Parts, type Sum } from '../../../engine/sum.ts';
import { duration, nameOf, say } from '../../../engine/text.ts';
import { derivedOf } from '../derived.ts';
import type { Character, State } from '../types.ts';
import { endLapsedLinks } from './links.ts';

const NEVER_NEGATIVE = part('tassar/armour', 'part.floor', 0, 'at-least');

/** tassar/armour: protection comes off last. */
export const lessProtection = (state: State, victim: Character, damage: Parts): Parts =>
  damage.plus(derivedOf(state, victim.sheet).soak).plus(protectionParts(state, victim));

export function afterProtection(state: State, victim: Character, damage: Parts, io: Host): Sum {
  const parts = lessProtection(state, victim, damage);
  const sum = io.tally('wounds', victim, parts);
  return sum.total < 0 ? io.tally('wounds', victim, parts.plus(NEVER_NEGATIVE)) : sum;
}

/** With the gentle switch on, the GM may spare a hero what the dice have decided. */
export function isSpared(
  state: State,
  victim: Character,
  fate: 'death' | 'lasting-injury',
  io: Host,
): boolean {
  if (!state.settings.gentle || !isHero(victim)) return false;
  const answer = io.choose({
    purpose: fate,
    by: undefined,
    prompt: say(`choice.${fate}`, { who: nameOf(victim) }),
    rule: fate === 'death' ? 'tassar/wounds' : 'tassar/serious-injury',
    options: () => [
      { id: 'soften', label: `choice.${fate}.soften` },
      { id: 'let-stand', label: 'choice.let-stand' },
    ],
    suggested: 'let-stand',
  });
  return answer === 'soften';
}

export function rollFaintingTime(state: State, victim: Character, io: Host): void {
  const roll = io.roll('faint', victim, TWO_DICE);
  victim.status.wakesAt = io.timer(state.clock + roll.total);
  const values = { time: duration(roll.total) };
  io.record?.({ key: 'event.out-for', rule: 'tassar/wounds', who: victim.id, values, roll });
}

type Consequence = (state: State, victim: Character, io: Host) => void;

function collapse(state: State, victim: Character, dead: boolean, io: Host, onDown?: Consequence): void {
  const { status } = victim;
  const wasUp = !status.unconscious;
  status.dead = dead;
  status.unconscious = !dead;
  status.wakesAt = null;
  io.record?.({
    key: dead ? 'event.dies' : 'event.faints',
    rule: 'tassar/wounds',
    who: victim.id,
    tone: 'grave',
  });
  if (!dead) io.aftermath(() => io.stretch(rollFaintingTime, state, victim, io));
  if (wasUp) onDown?.(state, victim, io);
  endLapsedLinks(state);
}

/**
 * tassar/wounds. `damage` is final: protection has been taken off, or doesn't count. Only falls and crashes call this
 * directly. All else goes through `harm`, which has those follow `onDown`.
 */
export function wound(
  state: State,
  victim: Character,
  damage: Sum | number,
  rule: RuleId,
  io: Host,
  onDown?: Consequence,
): void {
  const { status } = victim;
  const { faintLimit, deathLimit } = derivedOf(state, victim.sheet);
  const amount = typeof damage === 'number' ? damage : damage.total;
  const before = status.wounds;
  const fatal = amount > 0 && !status.dead && before + amount >= deathLimit;
  const spared = fatal && isSpared(state, victim, 'death', io);
  status.wounds = spared ? Math.max(before, deathLimit - 1) : before + amount;
  io.record?.({
    key: amount > 0 ? 'event.wounded' : 'event.unharmed',
    rule,
    who: victim.id,
    harm: amount > 0 ? status.wounds - before : undefined,
    sums: typeof damage === 'number' || spared ? undefined : [damage],
  });
  if (spared) io.record?.({ key: 'event.spared', who: victim.id, secret: true });
  if (amount <= 0 || status.dead) return;

  status.aided = false;
  status.failedAid = 0;
  status.restedMinutes = 0;
  if (fatal && !spared) collapse(state, victim, true, io, onDown);
  else if (!status.unconscious && (spared || status.wounds >= faintLimit))
    collapse(state, victim, false, io, onDown);
}

export function wake(state: State, sleeper: Character, io: Host): void {
  const { status } = sleeper;
  const eased = Math.max(0, status.wounds - derivedOf(state, sleeper.sheet).faintLimit);
  status.wounds -= eased;
  status.unconscious = false;
  status.posture = 'prone';
  status.wakesAt = null;
  const harm = eased > 0 ? -eased : undefined;
  io.record?.({ key: 'event.wakes', rule: 'tassar/wounds', who: sleeper.id, harm, tone: 'success' });
}

export const canHeal = ({ status }: Character): boolean => status.wounds > 0 && !status.dead;

/** tassar/healing: wounds stop at 0, and healing to below the limit wakes at once. */
export function heal(
  state: State,
  patient: Character,
  amount: number,
  line: Pick<GameEvent, 'key' | 'values' | 'roll' | 'rule'>,
  io: Host,
): void {
  const { status } = patient;
  if (!canHeal(patient) || amount <= 0) return;
  const healed = Math.min(status.wounds, amount);
  status.wounds -= healed;
  io.record?.({ rule: 'tassar/healing', ...line, who: patient.id, harm: -healed });
  if (status.unconscious && status.wounds < derivedOf(state, patient.sheet).faintLimit)
    wake(state, patient, io);
}
