import type { Host } from '../../../engine/host.ts';
import { findRow } from '../../../engine/rows.ts';
import { type Part, part, Parts } from '../../../engine/sum.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { cellPart, markStandIn } from '../parts.ts';
import type { Character, Runner, State } from '../types.ts';
import { best, chanceOf, type Outcome, resist, tell } from './check.ts';
import { chaseValue, runnerOf } from './pursuit.ts';
import { isAble, isDown, withPassengers } from './status.ts';
import { afterProtection, wound } from './wounds.ts';

const RULE = 'tassar/crash';

/** Whoever can't roll counts as having failed by this much. */
const HELPLESS = 1;

function scale(state: State, size: number): Part | undefined {
  if (size <= 1) return undefined;
  const row = state.tables.crashScale.find((each) => each.size === size);
  const multiplier = row
    ? cellPart(RULE, 'crashScale', row, 'multiplier', 'part.size')
    : markStandIn(part(RULE, 'part.size', size), true);
  return { ...multiplier, operation: 'times' };
}

function crashDamage(state: State, { mode }: Runner, failedBy: number, size: number): Parts {
  const row = findRow(state.tables.crashes, mode);
  return Parts.from(part(RULE, 'part.failed-by', failedBy))
    .plus(row && cellPart(RULE, 'crashes', row, 'attackValue'))
    .plus(scale(state, size));
}

function hurt(state: State, victim: Character, runner: Runner, failedBy: number, io: Host): void {
  const damage = crashDamage(state, runner, failedBy, victim.sheet.size);
  wound(state, victim, afterProtection(state, victim, damage, io), RULE, io);
}

/** How much the check fails by, or nothing if it succeeds. */
function failure(
  state: State,
  character: Character,
  purpose: 'crash' | 'hold-on',
  rating: Rating,
  io: Host,
): number | undefined {
  const line = { rule: RULE, who: character.id } as const;
  if (!isAble(character)) {
    const key =
      purpose === 'crash' && isDown(character) ? 'event.crash.down' : (`event.${purpose}.failure` as const);
    io.record?.({ ...line, key, tone: 'failure' });
    return HELPLESS;
  }
  const outcome = resist(io, purpose, character, chanceOf(state, character, rating));
  tell(io, outcome, { ...line, key: `event.${purpose}` });
  return outcome.success ? undefined : Math.abs(outcome.margin);
}

function holdOn(state: State, passenger: Character, runner: Runner, io: Host): void {
  if (passenger.status.dead) return;
  const { strength, speed } = derivedOf(state, passenger.sheet).checks;
  const failedBy = failure(state, passenger, 'hold-on', best(strength, speed), io);
  if (failedBy !== undefined) hurt(state, passenger, runner, failedBy, io);
}

/** tassar/crash. It does nothing to a passenger, to someone who has just crashed, or outside a chase. */
export function crashCheck(state: State, character: Character, io: Host): void {
  const { chase } = state.scene;
  const runner = runnerOf(state, character);
  const who = character.id;
  if (!chase || runner?.who !== who || chase.crashed.includes(who)) return;
  const failedBy = failure(state, character, 'crash', chaseValue(state, character), io);
  if (failedBy === undefined) return;

  chase.crashed.push(who);
  if (runner.mode === 'vehicle') {
    const sum = io.tally('vehicle', character, crashDamage(state, runner, failedBy, runner.vehicleSize));
    io.record?.({ key: 'event.wrecked', rule: RULE, who, values: { damage: sum.total }, sums: [sum] });
  }
  io.each(withPassengers(state, character), (victim) => {
    if (victim === character && runner.mode !== 'vehicle') hurt(state, victim, runner, failedBy, io);
    else holdOn(state, victim, runner, io);
  });
}

/** A special failure on a manoeuvre forces a crash check. */
export function riskCrash(
  state: State,
  actor: Character,
  { success, special }: Pick<Outcome, 'success' | 'special'>,
  io: Host,
): void {
  if (special && !success) crashCheck(state, actor, io);
}
