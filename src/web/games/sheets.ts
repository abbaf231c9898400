import { type ComponentType, use } from 'react';
import type { Shapes } from '../../engine/state.ts';
import type { GameId } from '../../games/index.ts';
import { once } from '../app/once.ts';
import { useTable } from '../app/table-context.ts';
import type { Layout } from '../cast/sheet/layout.ts';
import type { Rulebook } from '../cast/sheet/row-names.ts';

export type SheetEditorProps<G extends Shapes = Shapes> = {
  readonly sheet: G['sheet'];
  /** Takes the fields that changed. The sheet must stay valid, as it can be saved at any moment. */
  readonly onChange: (changes: Partial<G['sheet']>) => void;
};

/** A game's character sheet: how it is shown, printed and edited. */
export type SheetKit<G extends Shapes = Shapes> = {
  /** Where a new hero starts. */
  readonly blank: G['sheet'];
  layout(this: void, book: Rulebook<G>, sheet: G['sheet']): Layout;
  readonly Editor: ComponentType<SheetEditorProps<G>>;
};

const KITS: Readonly<Record<GameId, () => Promise<{ kit: object }>>> = {
  tassar: () => import('./tassar/sheet/index.ts'),
  tristat: () => import('./tristat/sheet/index.ts'),
};

// A kit is only ever given sheets of the game that it was looked up by.
const loadKit = once(async (game: GameId) => (await KITS[game]()).kit as SheetKit);

export const useSheetKit = (): SheetKit => use(loadKit(useTable().game.id as GameId));
