import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { part } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import { plus } from '../parts.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { check, opposition, resist, skillChance, speedChance, tell } from './check.ts';
import { riskInjury } from './injury.ts';
import { ground, isDown } from './status.ts';
import { afterProtection, wound } from './wounds.ts';

const FALL = 'tassar/fall';
const DROWNING = 'tassar/drowning';
const POISON = 'tassar/poison';

function breaksFall(state: State, victim: Character, io: Host): boolean {
  if (isDown(victim)) return false;
  const outcome = check(io, 'speed', victim, speedChance(state, victim));
  tell(io, outcome, { key: 'event.landing', rule: FALL, who: victim.id });
  return outcome.success;
}

/** In dm, by the two house rules: a risk of injury for `each` so many, or one risk `above` so many. */
export const INJURY_HEIGHTS = { each: 10, above: 12 } as const;

const injuryRisks = ({ options }: State, height: number): number =>
  options.fallInjuries === 'per-metre'
    ? Math.floor(height / INJURY_HEIGHTS.each)
    : Number(height > INJURY_HEIGHTS.above);

/** tassar/fall */
export function fall(state: State, command: CommandOf<'fall'>, io: Host): void {
  const { who } = command;
  const victim = characterOf(state, who);
  io.record?.({ key: 'event.fall', rule: FALL, who, values: { height: command.height } });
  victim.status.carrier = null;
  ground(state, victim);
  const height = command.height >= 3 && breaksFall(state, victim, io) ? command.height / 2 : command.height;
  if (height < 3) return wound(state, victim, 0, FALL, io);

  const impact = resist(io, 'attack', undefined, [part(FALL, 'part.fall', 12)]);
  tell(io, impact, { key: 'event.impact', rule: FALL, who });
  if (!impact.success) return;
  const damage = [
    part(FALL, 'part.margin', impact.margin),
    part(FALL, 'part.height', Math.floor(height / 3)),
  ];
  const wounds = afterProtection(state, victim, damage, io);
  wound(state, victim, wounds, FALL, io);
  if (wounds.total === 0) return;
  for (let risk = injuryRisks(state, height); risk > 0; risk--) riskInjury(state, victim, io);
}

/** tassar/drowning: one round in dangerous water. Returns whether they kept their head above it. */
export function waterRound(state: State, swimmer: Character, io: Host): boolean {
  const { status, id } = swimmer;
  if (status.water !== 'held-under') {
    const outcome = isDown(swimmer)
      ? undefined
      : check(io, 'swim', swimmer, skillChance(state, swimmer, 'swim'));
    if (outcome) tell(io, outcome, { key: 'event.swim', rule: DROWNING, who: id });
    status.water = outcome?.success ? 'struggling' : 'drowning';
    if (outcome?.success) return true;
  }
  wound(state, swimmer, 1, DROWNING, io);
  return false;
}

function living(state: State, who: string): Character {
  const character = characterOf(state, who);
  return character.status.dead ? refuse('refusal.dead') : character;
}

export function swim(state: State, { who }: CommandOf<'swim'>, io: Host): boolean {
  const swimmer = living(state, who);
  io.record?.({ key: 'event.swim', rule: DROWNING, who });
  swimmer.status.water = 'struggling';
  return waterRound(state, swimmer, io);
}

export function holdUnder(state: State, { who }: CommandOf<'hold-under'>, io: Host): void {
  const victim = living(state, who);
  io.record?.({ key: 'event.held-under', rule: DROWNING, who });
  victim.status.water = 'held-under';
  waterRound(state, victim, io);
}

export function rescue(state: State, { who }: CommandOf<'rescue'>, io: Host): void {
  const { status } = characterOf(state, who);
  if (status.water === null) refuse('refusal.not-in-water', DROWNING);
  status.water = null;
  io.record?.({ key: 'event.rescued', rule: DROWNING, who, tone: 'success' });
}

/** tassar/poison. Returns whether the victim withstood it. */
export function poison(state: State, { who, potency, damage }: CommandOf<'poison'>, io: Host): boolean {
  const victim = living(state, who);
  io.record?.({ key: 'event.poison', rule: POISON, who });
  const venom = resist(io, 'potency', undefined, [part(POISON, 'part.potency', potency)]);
  tell(io, venom, { key: 'event.potency', rule: POISON, who });
  const { parts } = derivedOf(state, victim.sheet).checks.toughness;
  const outcome = check(io, 'toughness', victim, plus(parts, opposition(POISON, 'part.poison', venom)));
  tell(io, outcome, { key: 'event.poison', rule: POISON, who });
  if (!outcome.success) wound(state, victim, damage, POISON, io);
  return outcome.success;
}
