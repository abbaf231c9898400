import type { Host } from '../../../engine/host.ts';
import { type Part, part, Parts, type Sum } from '../../../engine/sum.ts';
import { GIANT_SIZE } from '../terms.ts';
import type { Character, State, Weapon } from '../types.ts';
import { isOnTheBoard } from './board.ts';
import { type Outcome, tell } from './check.ts';
import { crashCheck } from './crash.ts';
import { harm } from './harm.ts';
import { riskInjury, thresholdCheck } from './injury.ts';
import { isRacing } from './pursuit.ts';
import { armOf, isMelee, ruleOf } from './weapons.ts';
import { afterProtection, lessProtection } from './wounds.ts';

/** tassar/giant-injury */
function giantWounds(state: State, giant: Character, damage: Parts, wounds: Sum, io: Host): Sum {
  const rule = 'tassar/giant-injury';
  const outcome = thresholdCheck(state, giant, io);
  tell(io, outcome, { key: 'event.giant', rule, who: giant.id });
  if (outcome.success) return wounds;
  return io.tally(
    'wounds',
    giant,
    lessProtection(state, giant, damage).plus(part(rule, 'part.weak-spot', 2, 'times')),
  );
}

/** tassar/melee and tassar/ranged: all that follows from an attack that has hit. */
export function hit(
  state: State,
  attacker: Character,
  victim: Character,
  weapon: Weapon,
  outcome: Pick<Outcome, 'margin' | 'special'>,
  io: Host,
): void {
  const rule = ruleOf(weapon);
  const margin: Part = {
    rule,
    label: 'part.margin',
    amount: outcome.margin,
    operation: 'add',
    of: attacker.id,
  };
  const damage = Parts.from(margin).plus(armOf(state, attacker, weapon).attackValue);
  const wounds = afterProtection(state, victim, damage, io);
  const grave = outcome.special && wounds.total > 0;
  const towering = victim.sheet.size >= GIANT_SIZE && attacker.sheet.size < GIANT_SIZE;
  harm(state, victim, grave && towering ? giantWounds(state, victim, damage, wounds, io) : wounds, rule, io);
  if (grave && !towering) riskInjury(state, victim, io);
  if (isRacing(state, victim)) crashCheck(state, victim, io);
}

/** A special hit has its own reward, so only a special miss is left to the GM. */
export function tellAttack(
  state: State,
  io: Host,
  outcome: Outcome,
  attacker: Character,
  target: Character,
  weapon: Weapon,
): void {
  if (!io.record) return;
  const { roll, need, success, special } = outcome;
  const motion = isMelee(weapon) ? 'blow' : 'shot';
  const shown = isOnTheBoard(state, attacker) && target.at ? ({ motion } as const) : undefined;
  const line = { rule: ruleOf(weapon), who: attacker.id, target: target.id, ...shown };
  if (success && special)
    io.record({ ...line, key: 'event.attack.special', roll, sums: [need], tone: 'special' });
  else tell(io, outcome, { ...line, key: 'event.attack' });
}
