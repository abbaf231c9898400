import { use } from 'react';
import { once } from '../../app/once.ts';
import { useTable } from '../../app/table-context.ts';
import { lookOf } from '../../games/index.ts';
import type { SheetKit } from '../../games/kit.ts';

// A kit is only ever given sheets of the game that it was looked up by.
const loadKit = once(async (game: string) => (await lookOf(game).sheets()) as SheetKit);

export const useSheetKit = (): SheetKit => use(loadKit(useTable().game.id));
