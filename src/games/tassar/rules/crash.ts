import type { Host } from '../../../engine/host.ts';
import { findRow } from '../../../engine/rows.ts';
import { type Part, part } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import { cellPart, markStandIn, modifying } from '../parts.ts';
import type { Character, Runner, State } from '../types.ts';
import { best, chanceOf, type Outcome, resist, tell } from './check.ts';
import { chaseValue, runnerOf } from './pursuit.ts';
import { isDown, passengersOf } from './status.ts';
import { afterProtection, wound } from './wounds.ts';

const RULE = 'tassar/crash';

function scale(state: State, size: number): Part[] {
  if (size <= 1) return [];
  const row = state.tables.crashScale.find((each) => each.size === size);
  const multiplier = row
    ? cellPart(RULE, 'crashScale', row, 'multiplier', 'part.size')
    : markStandIn(part(RULE, 'part.size', size), true);
  return [{ ...multiplier, operation: 'times' }];
}

function crashDamage(state: State, { mode }: Runner, { margin }: Outcome, size: number): Part[] {
  const row = findRow(state.tables.crashes, mode);
  return [
    part(RULE, 'part.failed-by', Math.abs(margin)),
    ...modifying(row && cellPart(RULE, 'crashes', row, 'attackValue')),
    ...scale(state, size),
  ];
}

function hurt(state: State, victim: Character, runner: Runner, failure: Outcome, io: Host): void {
  const damage = crashDamage(state, runner, failure, victim.sheet.size);
  wound(state, victim, afterProtection(state, victim, damage, io), RULE, io);
}

function holdOn(state: State, passenger: Character, runner: Runner, io: Host): void {
  if (passenger.status.dead) return;
  const { strength, speed } = derivedOf(state, passenger.sheet).checks;
  const outcome = resist(io, 'hold-on', passenger, chanceOf(state, passenger, best(strength, speed)));
  tell(io, outcome, { key: 'event.hold-on', rule: RULE, who: passenger.id });
  if (!outcome.success) hurt(state, passenger, runner, outcome, io);
}

/** tassar/crash. It does nothing to a passenger, or outside a chase. Whoever is down crashes with no check. */
export function crashCheck(state: State, character: Character, io: Host): void {
  const { chase } = state.scene;
  const runner = chase && runnerOf(state, character);
  if (!chase || runner?.who !== character.id) return;
  const driving = runner.mode === 'vehicle';
  const who = character.id;

  if (isDown(character)) io.record?.({ key: 'event.crash.down', rule: RULE, who, tone: 'failure' });
  else {
    const outcome = resist(io, 'crash', character, chanceOf(state, character, chaseValue(state, character)));
    tell(io, outcome, { key: 'event.crash', rule: RULE, who });
    if (outcome.success) return;
    if (driving) {
      const sum = io.tally('vehicle', character, crashDamage(state, runner, outcome, runner.vehicleSize));
      io.record?.({ key: 'event.wrecked', rule: RULE, who, values: { damage: sum.total }, sums: [sum] });
    } else hurt(state, character, runner, outcome, io);
  }
  for (const passenger of [...(driving ? [character] : []), ...passengersOf(state, character)]) {
    holdOn(state, passenger, runner, io);
  }
  if (!chase.crashed.includes(who)) chase.crashed.push(who);
}

/** A special failure on a manoeuvre forces a crash check. */
export function riskCrash(state: State, actor: Character, { success, special }: Outcome, io: Host): void {
  if (special && !success) crashCheck(state, actor, io);
}
