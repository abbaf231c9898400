import type { CharacterReport, LogEvent } from '../files/report.ts';
import type { OddsJson } from '../engine/odds/json.ts';
import type { SimulationJson } from '../engine/simulation/json.ts';
import type { Language } from '../engine/text.ts';

export type { Language, LogEvent };

/** The sheet's fields and the game's own numbers, as in `rollunder sheet --json`. */
export type Character = CharacterReport;

/** As in `rollunder odds --json`. */
export type Odds = OddsJson;

/** As in `rollunder sim --json`. */
export type Simulation = SimulationJson;

/** A step, written as in a scenario file. */
export type Step = { readonly do: string; readonly [field: string]: unknown };

export type LoadOptions = {
  /** The game's id, for a file that doesn't say. */
  readonly game?: string;
  /** Of a file's bytes, such as `windows-1252`, `macintosh` or `cp850`. Without it, it is detected. */
  readonly encoding?: string;
  /** For a file that doesn't say: Tassar's attributes already have the species' changes in them. */
  readonly sheetFigures?: boolean;
  /** Of the log and of errors. The default is English. */
  readonly language?: Language;
  /** The same seed gives the same dice. Without one they are securely random. */
  readonly seed?: string | number;
};

export type Problem = {
  /** The whole of it, in the scenario's language. */
  readonly message: string;
  /** In a workbook, the row. */
  readonly line?: number;
  /** A workbook's sheet, by name. */
  readonly sheet?: string;
  /** Such as `B7`, in a workbook or where characters are in columns. */
  readonly cell?: string;
  /** The key or column heading, as the file spells it. */
  readonly field?: string;
  /** The nearest valid word. */
  readonly suggestion?: string;
  /** The rule that forbids the step, such as `tassar/parry`. */
  readonly rule?: string;
};

export type RollRequest = {
  /** The roll's name, as under `dice` in a step. */
  readonly purpose: string;
  readonly by: string | undefined;
  readonly count: number;
  readonly sides: number;
  /** In a check, the highest total that succeeds. */
  readonly need: number | undefined;
};

export type ChoiceRequest = {
  readonly purpose: string;
  /** A character's name, or nothing if the choice is the GM's. */
  readonly by: string | undefined;
  readonly prompt: string;
  readonly options: readonly { readonly id: string; readonly label: string }[];
  /** What the character's tactic would choose. */
  readonly suggested: string;
};

/** Asked for whatever a step doesn't give itself. Answering `undefined` leaves it to the seed or the tactic. */
export type Players = {
  readonly roll?: (request: RollRequest) => readonly number[] | undefined;
  readonly choose?: (request: ChoiceRequest) => string | undefined;
};

export type SimulationOptions = {
  /** The default is 10,000. */
  readonly fights?: number;
  /** The default is the scenario's. */
  readonly seed?: string | number;
};

/** A cast in play. What can't be done throws a `RollunderError` and leaves everyone as they were. */
export interface Scenario {
  /** The game's id. */
  readonly game: string;
  /** Everyone, as they are now. */
  readonly cast: readonly Character[];
  /** The party's money. */
  readonly purse: number;
  /** The number of the round, or `null` when there is no turn order. */
  readonly round: number | null;
  /** The names of those whose turn it is. */
  readonly acting: readonly string[];
  /** How many of the file's steps have not been played. */
  readonly stepsLeft: number;
  /** What was left out or guessed in reading, such as a roster's extra columns or its encoding. */
  readonly warnings: readonly Problem[];

  /** Plays the file's next steps, by default all that are left. */
  play(options?: Players & { readonly steps?: number }): LogEvent[];

  /** Plays a step of your own. */
  run(step: Step, players?: Players): LogEvent[];

  /** The odds of a step, by default the file's next. Nothing is rolled or changed. */
  odds(step?: Step): Odds;

  /** Lets the sides fight it out many times from where they stand, on this thread. Nothing is changed. */
  simulate(options?: SimulationOptions): Promise<Simulation>;

  /** All that has been played, as plain text, by default in the scenario's language. */
  story(language?: Language): string;
}
