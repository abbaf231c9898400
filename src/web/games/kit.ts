import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Character, Shapes, State } from '../../engine/state.ts';
import type { Text, Wordings } from '../../engine/text.ts';
import type { Layout } from '../cast/sheet/layout.ts';
import type { Rulebook } from '../cast/sheet/row-names.ts';
import type { Scenery } from '../sceneries/address.ts';

export type Runner = {
  readonly character: Character;
  readonly passengers: readonly Character[];
  /** How they travel. */
  readonly icon: LucideIcon;
  /** Why they are out of the chase. */
  readonly out: Text | undefined;
  readonly acting: boolean;
};

export type Chase = Record<'pursuing' | 'fleeing', { readonly label: Text; readonly runners: Runner[] }>;

/** What a game draws for itself, where its `Display` isn't enough. Each gets the campaign from `useTable`. */
export type GameScreens = {
  /** On the Play screen, under the turn order. */
  readonly ScenePanel?: ComponentType;
  /** On the Camp screen, under the party. */
  readonly CampPanel?: ComponentType;
  /** On a character's sheet, beside their health. */
  readonly StatusPanel?: ComponentType<{ readonly character: Character }>;
  /** On the stage, when no scene has a picture. */
  readonly scenery: Scenery;
  /** On the stage, in place of those of the game's messages that have an abbreviation or speak to the GM. */
  readonly plainWords: Wordings;
  /** For the stage to draw, while there is one. */
  readonly chase?: (state: State) => Chase | undefined;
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
