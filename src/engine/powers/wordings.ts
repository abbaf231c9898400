import type { Wordings } from '../text.ts';

export default {
  'table.powers': ['Powers', 'Krafter', 'Voimat'],
} satisfies Wordings;
