import type { z } from 'zod';
import type { Staging } from './adventures/staging.ts';
import type { ReadyAdventure } from './adventures/ready.ts';
import type { Fields } from './audience.ts';
import type { Armoury } from './belongings/armoury.ts';
import type { Board } from './board/types.ts';
import type { Display } from './display.ts';
import type { HeroKit } from './heroes/kit.ts';
import type { Endings } from './endings/signs.ts';
import type { Reference } from './reference.ts';
import type { Rules } from './rules.ts';
import type { Character, Profile, Recruit, RuleId, Shapes, State } from './state.ts';
import type { Colour, Emblem } from './terms.ts';
import type { Catalogue, Language, Text } from './text.ts';

/** Shown with the messages `option.<id>`, `option.<id>.<choice>` and `option.<id>.<choice>.explained`. */
export type OptionSpec = {
  readonly id: string;
  readonly rule: RuleId;
  /** The default comes first. */
  readonly choices: readonly [string, ...string[]];
};

/** Each one's output is also valid input. Mark references with `characterRef` and `rowRef`. */
type GameSchemas = {
  /** With a default for all that a file may leave out. It shares no field name with `status` or a profile. */
  readonly sheet: Fields;
  /** Without defaults: `Rules.freshStatus` has those. */
  readonly status: Fields;
  readonly scene: Fields;
  /** One row's schema for each table. */
  readonly tables: Readonly<Record<string, z.ZodObject>>;
  /** One for each command, with a literal `do`. */
  readonly commands: readonly Fields[];
  /** The commands that an adventure can prepare. */
  readonly cued: readonly string[];
};

/** A foe of our own invention. Its name is the message `foe.<id>`, and `foe.<id>.about` describes it. */
export type ReadyFoe<G extends Shapes = Shapes> = Pick<Profile, 'powers' | 'items' | 'cash'> & {
  readonly id: string;
  readonly emblem: Emblem;
  readonly colour: Colour;
  readonly leader?: boolean;
  readonly sheet: G['sheet'];
};

/** A board of our own making. Its name is the message `board.<id>`. */
export type ReadyBoard = { readonly id: string; readonly board: Board };

export type Content<G extends Shapes = Shapes> = {
  /** Starting points for a new character or an improvised foe. Players see `average` in place of a foe's sheet. */
  readonly templates: Readonly<Record<'weak' | 'average' | 'tough', G['sheet']>>;
  readonly foes: readonly ReadyFoe<G>[];
  /** Fetched only when the GM picks one. */
  boards(this: void): Promise<readonly ReadyBoard[]>;
  /** Fetched only when someone makes a hero. */
  heroes(this: void): Promise<HeroKit<G>>;
  /** Fetched only when someone starts it. */
  readonly adventure: ReadyAdventure<G>;
  /** Names are users' text from here on, so they are put in the reader's language once. */
  example(translate: (text: Text) => string): {
    readonly name: string;
    readonly cast: readonly Recruit<G>[];
    readonly board?: Board;
  };
};

/** Fetched only when someone wants to read it. */
type InEachLanguage<T> = Readonly<Record<Language, () => Promise<T>>>;

/** For a game whose tables add to some of a sheet's figures, which are stored without that. */
export type Additions<G extends Shapes = Shapes> = {
  /** The sheet with the figures that are shown, printed and typed. */
  shown(this: void, tables: G['tables'], stored: G['sheet']): G['sheet'];
  /** The other way, as nearly as a sheet can hold. */
  stored(this: void, tables: G['tables'], shown: G['sheet']): G['sheet'];
};

export interface Game<G extends Shapes = Shapes> {
  readonly id: string;
  readonly rules: Rules<G>;
  readonly display: Display<G>;
  readonly schemas: GameSchemas;
  readonly content: Content<G>;
  readonly tables: G['tables'];
  readonly armoury: Armoury<G>;
  readonly staging: Staging<G>;
  readonly endings: Endings<G['sheet']>;
  readonly additions?: Additions<G>;
  readonly options: readonly OptionSpec[];
  readonly gentleByDefault: boolean;
  readonly messages: InEachLanguage<Catalogue>;
  /** The rules in words. */
  readonly reference: InEachLanguage<Reference>;

  /**
   * Adds what anyone can see of a foe beyond their open fields, such as that they are shocked. `seen` is in a player's
   * `state`, and has a typical foe's values in every veiled field. It is `hidden` if it is felt and not seen.
   */
  disguise(state: State<G>, seen: Character<G>, real: Character<G>): void;

  /** What the GM has already said for this command, and a player may therefore repeat, such as a failed try's modifiers. */
  ruled?(state: State<G>, command: G['command']): Readonly<Record<string, unknown>> | undefined;

  /** condition/secret: a copy of `state` with the heroes' initiatives as their players have added them up. */
  withKnownInitiative(state: State<G>): State<G>;

  /** Takes out of a player's `state` what the scene has only because of someone hidden, who is already gone from it. */
  disguiseScene?(state: State<G>): void;
}

export const defaultOptions = ({ options }: Pick<Game, 'options'>): Record<string, string> =>
  Object.fromEntries(options.map(({ id, choices }) => [id, choices[0]]));
