import type { Wordings } from '../text.ts';

export default {
  'table.conditions': ['Conditions', 'Tillstånd', 'Tilat'],
} satisfies Wordings;
