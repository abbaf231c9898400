import type { ReadyFoe } from '../../engine/game.ts';
import { foe, sheetOf } from './ready-made.ts';
import type { Sheet, TriStat } from './types.ts';

const monster = (powers: string[], ...looks: Parameters<typeof foe>): ReadyFoe<TriStat> => ({
  ...foe(...looks),
  powers,
});

/** It has no gaps to aim at. */
const hide = (value: number): Sheet['armour'] => [{ value }];

/** For a monster hunt, from the easiest to the hardest. The names are folklore's, and the figures ours. */
// oxfmt-ignore
export const MONSTERS = [
  monster(['fire-burst', 'flash'], 'liekkio', 'flame', 'gold', sheetOf([3, 6, 8], { 'ranged-defence': 2 }, [], { traits: { 'energy-bonus': 1 } })),
  monster(['wail'], 'shrieker', 'ghost', 'violet', sheetOf([6, 4, 11], { 'unarmed-attack': 1, 'ranged-defence': 1 }, [], { traits: { 'energy-bonus': 3, 'massive-damage': 1 } })),
  monster(['snare'], 'nakki', 'waves', 'teal', sheetOf([10, 4, 7], { 'unarmed-attack': 1 }, [], { armour: hide(3), traits: { 'super-strength': 1, 'damn-healthy': 3 } })),
  monster(['regrow'], 'hiisi', 'spruce', 'green', sheetOf([11, 2, 6], { 'melee-attack': 3 }, ['club'], { armour: hide(3), traits: { 'super-strength': 1, 'massive-damage': 1, 'damn-healthy': 2 } })),
  monster(['gaze', 'venom'], 'ajatar', 'eye', 'pink', sheetOf([10, 8, 9], {}, [], { traits: { 'super-strength': 1, 'massive-damage': 1, 'damn-healthy': 1 }, overrides: { dcv: 5 } })),
  monster(['grave-chill', 'ward'], 'kalma', 'bone', 'grey', sheetOf([10, 8, 12], {}, [], { armour: hide(2), traits: { 'energy-bonus': 4, 'damn-healthy': 2 }, overrides: { dcv: 5 } })),
];
