import type { IdUnder, StemOf, Text } from '../../../engine/text.ts';

export type Cell = Text | number | undefined;

/** A big number. It is labelled with the messages `field.<field>` and `field.<field>.short`. */
/** A field that has an abbreviation beside its name. */
export type FigureField = IdUnder<'field', StemOf<'short'>>;

export type Figure = { readonly field: FigureField; readonly value: Cell; readonly overridden?: boolean };

export type Line = {
  /** The first names the line. */
  readonly cells: readonly Cell[];
  /** Small print under the name. */
  readonly detail?: readonly Text[];
  /** Such as a skill at level 0. */
  readonly faint?: boolean;
};

export type Listing = {
  readonly title: Text;
  /** The headings of all columns but the first, which has the title. */
  readonly columns: readonly Text[];
  readonly lines: readonly Line[];
  /** How many empty lines follow on paper. */
  readonly spare: number;
  /** How many leading columns are filled in even on a blank sheet. */
  readonly preprinted?: number;
  readonly footnote?: Text;
};

export type Passage = { readonly title: Text; readonly text: string; readonly spare: number };

/** Numbered boxes to tick on paper. */
export type Track = {
  readonly title: Text;
  readonly boxes: number;
  readonly ticked?: number;
  readonly marks: readonly { readonly at: number; readonly label: Text }[];
};

/** A sheet as data, which both the screen and the printed page draw. What is empty shows only on paper. */
export type Layout = {
  /** A few words under the name. */
  readonly tagline: readonly Text[];
  /** What a blank sheet asks for in their place. */
  readonly taglinePrompt?: Text;
  /** The names of weapons and armour, for lists of characters. */
  readonly gear: readonly Text[];
  readonly attributes: readonly Figure[];
  readonly derived: readonly Figure[];
  readonly track?: Track;
  /** What is written about their belongings, which goes beside the counted ones. */
  readonly belongings?: readonly Passage[];
  readonly columns: readonly [readonly (Listing | Passage)[], readonly (Listing | Passage)[]];
};
