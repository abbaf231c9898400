import { ourCondition } from '../../../engine/conditions/rows.ts';
import type { Tables } from '../types.ts';

export const conditions: Tables['conditions'] = [
  ourCondition('frightened', 'ghost', { attacks: 2, checks: 1, rounds: 3 }),
  ourCondition('paralysed', 'frost', { noAction: true, noMove: true, noDefence: true, rounds: 2 }),
  ourCondition('blinded', 'eye', { attacks: 4, defences: 3, rounds: 2 }),
  ourCondition('entangled', 'web', { noMove: true, attacks: 1, defences: 2, rounds: 3 }),
  ourCondition('burning', 'flame', { harm: 'd6', rounds: 3 }),
  ourCondition('poisoned', 'poison', { harm: '2', checks: 1, rounds: 5 }),
  ourCondition('regenerating', 'heart', { healing: '5', rounds: 4 }),
  ourCondition('warded', 'shield', { protection: 5, rounds: 3 }),
  ourCondition('inspired', 'sparkles', { attacks: -1, defences: -1, checks: -1, minutes: 10 }),
  ourCondition('surprised', 'bolt', { defences: 2, initiative: -6, rounds: 1 }),
];
