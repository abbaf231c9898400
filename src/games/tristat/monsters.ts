import { foe, sheetOf } from './ready-made.ts';
import type { Sheet } from './types.ts';

/** It has no gaps to aim at. */
const hide = (value: number): Sheet['armour'] => [{ value }];

/** For a monster hunt, from the easiest to the hardest. The names are folklore's, and the figures ours. */
// oxfmt-ignore
export const MONSTERS = [
  foe('liekkio', 'liekkio', 'gold', sheetOf([3, 6, 8], { 'ranged-defence': 2 }, [], { traits: { 'energy-bonus': 1 } }), { powers: ['fire-burst', 'flash'] }),
  foe('shrieker', 'shrieker', 'violet', sheetOf([6, 4, 11], { 'unarmed-attack': 1, 'ranged-defence': 1 }, [], { traits: { 'energy-bonus': 3, 'massive-damage': 1 } }), { powers: ['wail'] }),
  foe('nakki', 'nakki', 'teal', sheetOf([10, 4, 7], { 'unarmed-attack': 1 }, [], { armour: hide(3), traits: { 'super-strength': 1, 'damn-healthy': 3 } }), { powers: ['snare'] }),
  foe('hiisi', 'hiisi', 'green', sheetOf([11, 2, 6], { 'melee-attack': 3 }, ['club'], { armour: hide(3), traits: { 'super-strength': 1, 'massive-damage': 1, 'damn-healthy': 2 } }), { powers: ['regrow'] }),
  foe('ajatar', 'ajatar', 'pink', sheetOf([10, 8, 9], {}, [], { traits: { 'super-strength': 1, 'massive-damage': 1, 'damn-healthy': 1 }, overrides: { dcv: 5 } }), { powers: ['gaze', 'venom'] }),
  foe('kalma', 'kalma', 'grey', sheetOf([10, 8, 12], {}, [], { armour: hide(2), traits: { 'energy-bonus': 4, 'damn-healthy': 2 }, overrides: { dcv: 5 } }), { powers: ['grave-chill', 'ward'] }),
];
