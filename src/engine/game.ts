import type { z } from 'zod';
import type { Display } from './display.ts';
import type { Rules } from './rules.ts';
import type { CharacterId, Colour, Emblem, Recruit, RuleId, Shapes, State } from './state.ts';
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
  readonly sheet: z.ZodObject;
  /** Without defaults: `Rules.freshStatus` has those. */
  readonly status: z.ZodObject;
  readonly scene: z.ZodType;
  /** One row's schema for each table. */
  readonly tables: Readonly<Record<string, z.ZodObject>>;
  /** One for each command, with a literal `do`. */
  readonly commands: readonly z.ZodObject[];
};

/** A foe of our own invention. Its name is the message `foe.<id>`, and `foe.<id>.about` describes it. */
export type ReadyFoe<G extends Shapes = Shapes> = {
  readonly id: string;
  readonly emblem: Emblem;
  readonly colour: Colour;
  readonly sheet: G['sheet'];
};

export type Content<G extends Shapes = Shapes> = {
  /** Starting points for a new character or an improvised foe. Players see `average` in place of a foe's sheet. */
  readonly templates: Readonly<Record<'weak' | 'average' | 'tough', G['sheet']>>;
  readonly foes: readonly ReadyFoe<G>[];
  /** Names are users' text from here on, so they are put in the reader's language once. */
  example(translate: (text: Text) => string): { readonly name: string; readonly cast: readonly Recruit<G>[] };
};

export interface Game<G extends Shapes = Shapes> {
  readonly id: string;
  readonly rules: Rules<G>;
  readonly display: Display<G>;
  readonly schemas: GameSchemas;
  readonly content: Content<G>;
  readonly tables: G['tables'];
  readonly options: readonly OptionSpec[];
  readonly gentleByDefault: boolean;
  readonly messages: Readonly<Record<Language, () => Promise<Catalogue>>>;

  /** The character whose player may give this command. With none, or with fields that are the GM's, it is the GM's. */
  actorOf(command: G['command']): CharacterId | undefined;

  /**
   * Turns a fork of the state into what a player may know. Hidden characters are already out of the cast, and
   * those with a `veil` are to get a typical sheet and status that keep only what anyone can see.
   */
  conceal(state: State<G>): void;
}
