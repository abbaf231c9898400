import { D6, TWO_DICE } from '../../../engine/dice.ts';
import type { Host } from '../../../engine/host.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import { rowName, type Text } from '../../../engine/text.ts';
import { WEEK } from '../../../engine/time.ts';
import { derivedOf } from '../derived.ts';
import { cellPart } from '../parts.ts';
import type { Character, RowOf, State } from '../types.ts';
import { bodyChance, type Outcome, resist, tell } from './check.ts';
import { endLapsedLinks } from './links.ts';
import { isSpared } from './wounds.ts';

const RULE = 'tassar/serious-injury';

export function bodyPartName(state: State, id: string | null): Text {
  const row = findRow(state.tables.injuries, id);
  return row ? rowName('injuries', row) : 'injury.somewhere';
}

/** Worn armour helps, but a shield and fur don't. */
export function thresholdCheck(state: State, victim: Character, io: Host): Outcome {
  const { injuryThreshold, armour } = derivedOf(state, victim.sheet);
  const worn = armour && cellPart(RULE, 'armour', armour, 'protection');
  return resist(io, 'injury', victim, bodyChance(state, victim, injuryThreshold).plus(worn));
}

function rollBodyPart(state: State, victim: Character, io: Host): RowOf<'injuries'> | undefined {
  const rows = state.tables.injuries.toSorted((a, b) => a.upTo - b.upTo);
  const last = rows.at(-1);
  if (!last) return undefined;
  const roll = io.roll('body-part', victim, last.upTo > 6 ? TWO_DICE : D6);
  const row = rows.find(({ upTo }) => roll.total <= upTo) ?? last;
  io.record?.({
    key: 'event.body-part',
    rule: RULE,
    who: victim.id,
    values: { part: rowName('injuries', row) },
    roll,
    standIn: isStandIn(row, 'upTo'),
    tone: 'grave',
  });
  return row;
}

function rollHealingTime(state: State, victim: Character, io: Host): number {
  const roll = io.roll('weeks', victim, D6);
  io.record?.({ key: 'event.heals-in', rule: RULE, who: victim.id, values: { count: roll.total }, roll });
  return io.timer(state.clock + roll.total * WEEK);
}

function escapesInjury(state: State, victim: Character, io: Host): boolean {
  const threshold = thresholdCheck(state, victim, io);
  tell(io, threshold, { key: 'event.injury', rule: RULE, who: victim.id });
  return threshold.success;
}

function willHeal(state: State, victim: Character, io: Host): boolean {
  const { checks } = derivedOf(state, victim.sheet);
  const toughness = resist(io, 'toughness', victim, bodyChance(state, victim, checks.toughness));
  const spared = !toughness.success && isSpared(state, victim, 'lasting-injury', io);
  if (spared) io.record?.({ key: 'event.spared', who: victim.id, secret: true });
  else tell(io, toughness, { key: 'event.lasting', rule: RULE, who: victim.id });
  return toughness.success || spared;
}

/** tassar/serious-injury, from the risk to the body part. */
export function riskInjury(state: State, victim: Character, io: Host): void {
  if (victim.status.dead) return;
  io.aftermath(() => {
    if (io.stretch(escapesInjury, state, victim, io)) return;
    const heals = io.stretch(willHeal, state, victim, io);
    const healsAt = heals ? io.stretch(rollHealingTime, state, victim, io) : null;
    victim.status.injuries.push({ part: rollBodyPart(state, victim, io)?.id ?? null, healsAt });
    endLapsedLinks(state);
  });
}
