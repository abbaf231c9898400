import { sheetSchema } from '../../../../games/tassar/schemas/sheet.ts';
import type { Tassar } from '../../../../games/tassar/types.ts';
import type { SheetKit } from '../../kit.ts';
import { BelongingsSection, Editor } from './editor.tsx';
import { layout } from './layout.ts';

export const kit: SheetKit<Tassar> = {
  blank: sheetSchema.parse({ strength: 5, speed: 5, knowledge: 5, toughness: 5 }),
  layout,
  Editor,
  Belongings: BelongingsSection,
};
