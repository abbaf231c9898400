import type { Game } from '../engine/game.ts';
import type { Character, State } from '../engine/state.ts';

/** A character in `--json`, with the game's own numbers beside these fields. Outside scripts rely on the names. */
export type CharacterReport = {
  readonly name: string;
  readonly side: string;
  readonly conditions: readonly string[];
  readonly [field: string]: unknown;
};

export function reportOf({ display }: Game, state: State, character: Character): CharacterReport {
  const { name, side, sheet } = character;
  const conditions = display.card(state, character).conditions.map(({ id }) => id);
  return { name, side, ...sheet, ...display.report(state, character), conditions };
}
