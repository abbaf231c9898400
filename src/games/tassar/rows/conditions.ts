import { ourCondition } from '../../../engine/conditions/rows.ts';
import type { Tables } from '../types.ts';

export const conditions: Tables['conditions'] = [
  ourCondition('frightened', 'ghost', { attacks: -2, checks: -1, rounds: 3 }),
  ourCondition('dizzy', 'dizzy', { noAction: true, rounds: 1 }),
  ourCondition('spellbound', 'eye', { noAction: true, noMove: true, noDefence: true, rounds: 1 }),
  ourCondition('stuck', 'web', { noMove: true, attacks: -2, defences: -2, rounds: 2 }),
  ourCondition('poisoned', 'poison', { harm: '1', checks: -1, rounds: 3 }),
  ourCondition('chilled', 'frost', { checks: -1, initiative: -2, minutes: 60 }),
  ourCondition('mending', 'heart', { healing: '1', rounds: 3 }),
  ourCondition('curled-up', 'shield', { protection: 3, noMove: true, rounds: 2 }),
  ourCondition('brave', 'sparkles', { attacks: 1, defences: 1, checks: 1, minutes: 10 }),
];
