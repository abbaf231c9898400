import type { Wordings } from '../text.ts';

export default {
  'table.items': ['Items', 'Saker', 'Esineet'],
} satisfies Wordings;
