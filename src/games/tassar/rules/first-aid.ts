import { characterOf } from '../../../engine/cast.ts';
import { D6 } from '../../../engine/dice.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import type { Parts } from '../../../engine/sum.ts';
import { namedParts } from '../parts.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { check, type Outcome, skillChance, tell } from './check.ts';
import { riskCrash } from './crash.ts';
import { seatNewcomers } from './initiative.ts';
import { spendBonuses } from './pursuit.ts';
import { reachObstacle } from './reach.ts';
import { retried } from './skill-checks.ts';
import { flyerOf, inFight } from './status.ts';
import type { Approach } from './turn.ts';
import { heal } from './wounds.ts';

const RULE = 'tassar/healing';

function apartObstacle(state: State, medic: Character, patient: Character): Obstacle | undefined {
  if (!inFight(state)) return undefined;
  if (patient.status.absent === 'fled') return obstacle('tassar/flee', 'bar.gone', patient);
  return flyerOf(state, medic) === flyerOf(state, patient) ? undefined : obstacle(RULE, 'bar.apart', patient);
}

function aidObstacle(state: State, medic: Character, patient: Character): Obstacle | undefined {
  const { dead, wounds, aided } = patient.status;
  if (dead) return obstacle(RULE, 'bar.dead', patient);
  // A player isn't told a foe's wounds, so can't be told that there are none.
  if (wounds === 0 && !patient.veil) return obstacle(RULE, 'bar.unhurt', patient);
  if (aided && state.options.firstAid === 'once') return obstacle(RULE, 'bar.aided', patient);
  return apartObstacle(state, medic, patient);
}

/** Whether first aid is allowed, and not yet tried so often that no chance is left. */
export function canAid(state: State, medic: Character, patient: Character): boolean {
  const { failedAid } = patient.status;
  return (
    !aidObstacle(state, medic, patient) &&
    (failedAid === 0 || skillChance(state, medic, 'first-aid').total > failedAid)
  );
}

export function aid(
  state: State,
  medic: Character,
  patient: Character,
  extra: Parts,
  io: Host,
  approach?: Approach,
): Outcome | undefined {
  const { status } = patient;
  const chance = retried(io, medic, skillChance(state, medic, 'first-aid').plus(extra), status.failedAid);
  const line = { key: 'event.first-aid', rule: RULE, who: medic.id, target: patient.id } as const;
  io.record?.({ ...line, key: medic === patient ? 'event.first-aid.self' : line.key });
  if (approach && !approach.make()) return undefined;
  const outcome = check(io, 'first-aid', medic, chance);
  tell(io, outcome, line);
  status.failedAid = outcome.success ? 0 : status.failedAid + 1;
  if (!outcome.success) return outcome;
  status.aided = true;
  const roll = io.roll('healing', medic, D6);
  heal(state, patient, roll.total, { key: 'event.patched-up', roll }, io);
  return outcome;
}

export function firstAid(
  state: State,
  medic: Character,
  command: CommandOf<'first-aid'>,
  io: Host,
  approach: Approach,
): boolean {
  const patient = characterOf(state, command.target);
  barIf(io, aidObstacle(state, medic, patient) ?? reachObstacle(state, medic, patient, approach.end));
  const outcome = aid(
    state,
    medic,
    patient,
    namedParts(command.modifiers).plus(spendBonuses(state, medic)),
    io,
    approach,
  );
  if (!outcome) return false;
  riskCrash(state, medic, outcome, io);
  io.aftermath(() => seatNewcomers(state, io));
  return outcome.success;
}
