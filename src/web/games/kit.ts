import type { ComponentType } from 'react';
import type { Character, Shapes } from '../../engine/state.ts';
import type { Layout } from '../cast/sheet/layout.ts';
import type { Rulebook } from '../cast/sheet/row-names.ts';

/** What a game draws for itself, where its `Display` isn't enough. Each gets the campaign from `useTable`. */
export type GameScreens = {
  /** On the Play screen, under the turn order. */
  readonly ScenePanel?: ComponentType;
  /** On the Camp screen, under the party. */
  readonly CampPanel?: ComponentType;
  /** On a character's sheet, beside their health. */
  readonly StatusPanel?: ComponentType<{ readonly character: Character }>;
};

export type SheetEditorProps<G extends Shapes = Shapes> = {
  readonly sheet: G['sheet'];
  /** Takes the fields that changed. The sheet must stay valid, as it can be saved at any moment. */
  readonly onChange: (changes: Partial<G['sheet']>) => void;
};

/** A game's character sheet: how it is shown, printed and edited. */
export type SheetKit<G extends Shapes = Shapes> = {
  /** Where a new hero starts. */
  readonly blank: G['sheet'];
  /** With a `status`, it is for paper, and has the wounds filled in. */
  layout(this: void, book: Rulebook<G>, sheet: G['sheet'], status?: G['status']): Layout;
  readonly Editor: ComponentType<SheetEditorProps<G>>;
  /** The part of it that a player edits without the GM's permission, if there is one. */
  readonly Belongings?: ComponentType<SheetEditorProps<G>>;
};
