import { ourItem } from '../../../engine/belongings/rows.ts';
import type { Tables } from '../types.ts';

export const items: Tables['items'] = [
  ourItem('healing-herb', 5, { power: 'herb-cure' }),
  ourItem('puffball', 4, { power: 'stink' }),
  ourItem('lantern', 6),
  ourItem('rope', 2),
  ourItem('packed-lunch', 1),
  ourItem('waterskin', 2),
  ourItem('blanket', 3),
  ourItem('tinderbox', 3),
  ourItem('candle', 1),
  ourItem('fishing-line', 2),
  ourItem('grappling-hook', 8),
  ourItem('lockpicks', 12),
  ourItem('tent', 15),
  ourItem('spyglass', 30),
  ourItem('arrow', 1, { for: 'bow' }),
  ourItem('long-arrow', 1, { for: 'longbow' }),
  ourItem('crossbow-bolt', 2, { for: 'crossbow' }),
  ourItem('sling-stone', 0, { for: 'sling' }),
];
