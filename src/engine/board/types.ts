import type { z } from 'zod';
import type { Character, Filled, Shapes, State } from '../state.ts';
import type { boardSchema, someThings } from './schema.ts';

/** In units from the top left corner: decimetres in one game, metres in another. */
export type Point = readonly [x: number, y: number];

/** A line through these points, or an area with these corners. */
export type Line = readonly Point[];

export type Board = Readonly<Filled<z.output<typeof boardSchema>>>;
export type Things = Readonly<Filled<z.output<typeof someThings>>>;
export type ThingKind = keyof Things;
export type Door = Board['doors'][number];
export type Prop = Board['props'][number];

export type Circle = { readonly at: Point; readonly radius: number };

/** A centre's path. Its length is rounded to a tenth. */
export type Way = { readonly points: Line; readonly length: number };

export type Placed<G extends Shapes = Shapes> = Character<G> & { at: Point };

/** What the board has to know of a game. */
export interface BoardRules<G extends Shapes = Shapes> {
  /** Whether the scene's board is read now. A chase has none. */
  applies(state: State<G>): boolean;
  /** A creature's disc, in units across. */
  girth(character: Character<G>): number;
  /** Whether they are up and in the scene, so that nobody may end a move on them. */
  takesRoom(state: State<G>, character: Character<G>): boolean;
  /** Follows the GM's putting someone somewhere, or off the board: brings along whoever goes with them. */
  placed(state: State<G>, character: Character<G>): void;
  /** Follows a strong current that is drawn over someone, or erased from under them. */
  currentChanged?(state: State<G>, character: Character<G>): void;
}
