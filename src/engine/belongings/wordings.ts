import type { Wordings } from '../text.ts';

export default {
  'table.items': ['Items', 'Saker', 'Tavarat'],
} satisfies Wordings;
