import type { Targets } from '../../../engine/powers/terms.ts';
import type { Tables } from '../types.ts';

type Power = Tables['powers'][number];

const power = (id: string, uses: number, targets: Targets, cells: Partial<Power>): Power => ({
  id,
  source: 'stand-in',
  uses,
  targets,
  armour: false,
  ...cells,
});

// oxfmt-ignore
export const powers: Tables['powers'] = [
  power('viper-bite', 2, 'one', { range: 0, skill: 'melee', resist: 'toughness', damage: '3', condition: 'poisoned' }),
  power('stare', 1, 'one', { range: 8, resist: 'knowledge', condition: 'spellbound', rounds: 2 }),
  power('screech', 1, 'several', { range: 15, resist: 'knowledge', condition: 'frightened' }),
  power('web', 1, 'one', { range: 6, resist: 'speed', condition: 'stuck', rounds: 4 }),
  power('stink', 1, 'area', { range: 10, radius: 2, resist: 'toughness', condition: 'dizzy' }),
  power('curl-up', 0, 'self', { condition: 'curled-up' }),
  power('cheer', 1, 'several', { range: 15, roll: 'knowledge', condition: 'brave' }),
  power('herb-cure', 1, 'one', { range: 0, healing: 'd6' }),
];
