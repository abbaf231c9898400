import type { Host } from '../../../engine/host.ts';
import type { RuleId } from '../../../engine/state.ts';
import type { Sum } from '../../../engine/sum.ts';
import type { Character, State } from '../types.ts';
import { crashCheck } from './crash.ts';
import { fallFromTheAir } from './fall.ts';
import { isRacing } from './pursuit.ts';
import { wound } from './wounds.ts';

/** Whatever the cause, a participant in a chase who goes down crashes, and a flyer falls. */
export function goDown(state: State, victim: Character, io: Host): void {
  if (isRacing(state, victim)) crashCheck(state, victim, io);
  else if (victim.status.flying) fallFromTheAir(state, victim, io);
}

/** Wounds someone, with all that follows if they go down. */
export function harm(state: State, victim: Character, damage: Sum | number, rule: RuleId, io: Host): void {
  wound(state, victim, damage, rule, io, goDown);
}
