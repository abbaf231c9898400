import type { Targets } from '../../../engine/powers/terms.ts';
import type { Tables } from '../types.ts';

type Power = Tables['powers'][number];

const power = (id: string, cost: number, targets: Targets, cells: Partial<Power>): Power => ({
  id,
  source: 'stand-in',
  cost,
  uses: 0,
  targets,
  armour: false,
  ...cells,
});

// oxfmt-ignore
export const powers: Tables['powers'] = [
  power('wail', 20, 'several', { range: 15, resist: 'soul', damage: '5+2d6', condition: 'frightened' }),
  power('gaze', 20, 'one', { range: 10, resist: 'mind', condition: 'paralysed' }),
  power('grave-chill', 10, 'one', { range: 0, roll: 'acv', resist: 'soul', damage: '18+3d6' }),
  power('venom', 0, 'one', { uses: 3, range: 0, roll: 'acv', resist: 'body', damage: '20+2d6', condition: 'poisoned' }),
  power('snare', 10, 'one', { range: 10, resist: 'dcv', damage: '10+2d6', condition: 'entangled' }),
  power('fire-burst', 25, 'area', { range: 20, radius: 3, resist: 'dcv', damage: '8+2d6', armour: true, condition: 'burning' }),
  power('flash', 15, 'area', { range: 20, radius: 4, resist: 'mind', condition: 'blinded' }),
  power('regrow', 20, 'self', { condition: 'regenerating' }),
  power('ward', 15, 'one', { range: 10, condition: 'warded' }),
  power('mend', 20, 'one', { range: 0, healing: '3d6' }),
];

/** Points buy one of these only if the table of costs has a row for that very power. */
export const MONSTERS_POWERS: readonly string[] = ['wail', 'gaze', 'grave-chill', 'venom', 'regrow'];
