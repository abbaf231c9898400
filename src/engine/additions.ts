import type { Game } from './game.ts';
import type { Host } from './host.ts';
import { refuse } from './refusal.ts';
import type { Recruit, State } from './state.ts';
import { keyFor, listOf, say, type Text, words } from './text.ts';

type Tables = State['tables'];
type Named = Pick<Recruit, 'name' | 'sheet'>;

/** Such as "STY 6 → 5", for each figure that differs. */
export function figureChanges(from: object, to: object): Text[] {
  return Object.entries(from).flatMap(([field, figure]: [string, unknown]) => {
    const other = (to as Record<string, unknown>)[field];
    return typeof figure === 'number' && typeof other === 'number' && other !== figure
      ? say('figure.change', { field: keyFor('field', field, 'short'), from: figure, to: other })
      : [];
  });
}

export const shownSheet = ({ additions }: Game, tables: Tables, sheet: object): object =>
  additions?.shown(tables, sheet) ?? sheet;

/** The sheet to store so that it shows the figures of `sheet`. Refused if there is none. */
export function sheetShowing(game: Game, tables: Tables, { name, sheet }: Named): object {
  const stored = game.additions?.stored(tables, sheet) ?? sheet;
  const misses = figureChanges(sheet, shownSheet(game, tables, stored));
  if (misses.length > 0)
    refuse(say('refusal.figures-unreachable', { name: words(name), changes: listOf(misses) }));
  return stored;
}

/** The same one if they show the same figures under both sets of tables. */
export function withFiguresKept<T extends Named>(game: Game, before: Tables, after: Tables, someone: T): T {
  const shown = shownSheet(game, before, someone.sheet);
  if (figureChanges(shown, shownSheet(game, after, someone.sheet)).length === 0) return someone;
  return { ...someone, sheet: sheetShowing(game, after, { name: someone.name, sheet: shown }) };
}

/** Makes every sheet of the campaign show the figures that it did under the tables `before`. */
export function keepShownFigures(game: Game, state: State, before: Tables, io: Host): void {
  let count = 0;
  const kept = <T extends Named>(someone: T): T => {
    const after = withFiguresKept(game, before, state.tables, someone);
    if (after !== someone) count++;
    return after;
  };
  for (const character of state.cast) character.sheet = kept(character).sheet;
  state.archive = state.archive.map(kept);
  state.bestiary = state.bestiary.map(kept);
  state.encounters = state.encounters.map((encounter) => ({ ...encounter, cast: encounter.cast.map(kept) }));
  if (count > 0) io.record?.({ key: 'event.figures-kept', values: { count }, secret: true });
}
