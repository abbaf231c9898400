import type { Wordings } from '../../../engine/text.ts';

export default {
  'items.healing-herb': ['Healing herb', 'Läkeört', 'Parantava yrtti'],
  'items.puffball': ['Puffball', 'Röksvamp', 'Tuhkelo'],
  'items.lantern': ['Lantern', 'Lykta', 'Lyhty'],
  'items.rope': ['Rope', 'Rep', 'Köysi'],
} satisfies Wordings;
