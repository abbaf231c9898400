import { ourItem } from '../../../engine/belongings/rows.ts';
import type { Tables } from '../types.ts';

export const items: Tables['items'] = [
  ourItem('healing-herb', 5, { power: 'herb-cure' }),
  ourItem('puffball', 4, { power: 'stink' }),
  ourItem('lantern', 6),
  ourItem('rope', 2),
];
