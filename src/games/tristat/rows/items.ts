import { ourItem } from '../../../engine/belongings/rows.ts';
import type { Tables } from '../types.ts';

export const items: Tables['items'] = [
  ourItem('trauma-kit', 120, { power: 'mend' }),
  ourItem('flash-grenade', 80, { power: 'flash' }),
  ourItem('torch', 20),
  ourItem('rope', 30),
];
