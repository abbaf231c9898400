import { sheet } from '../../../../games/tristat/schemas/sheet.ts';
import type { TriStat } from '../../../../games/tristat/types.ts';
import type { SheetKit } from '../../kit.ts';
import { Editor } from './editor.tsx';
import { layout } from './layout.ts';

export const kit: SheetKit<TriStat> = { blank: sheet.parse({ body: 4, mind: 4, soul: 4 }), layout, Editor };
