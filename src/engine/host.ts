import type { Dice, Roll } from './dice.ts';
import type { GameEvent } from './event.ts';
import type { Character, RuleId } from './state.ts';
import type { Parts, Sum, SumPurpose } from './sum.ts';
import type { IdUnder, Text } from './text.ts';

export type RollPurpose = IdUnder<'roll'>;

export type ChoiceOption<Id extends string = string> = {
  readonly id: Id;
  readonly label: Text;
  /** What picking it costs or gives. */
  readonly hint?: Text;
};

export type Choice<Id extends string = string> = {
  readonly purpose: string;
  /** With nobody here it is the GM's, and players see nothing of the action until it is answered. */
  readonly by: Character | undefined;
  readonly prompt: Text;
  readonly rule?: RuleId;
  /** Called only where someone is asked, or an answer is checked. */
  readonly options: () => readonly ChoiceOption<Id>[];
  /** The tactic's answer, which is taken wherever no person is asked. */
  readonly suggested: Id;
  /** The action's success is about something else, so each option's odds are those of the chooser being hurt. */
  readonly incidental?: boolean;
};

/** What odds count for a character, beside harm. */
export type Note = 'resists' | 'getsCondition';

/** All that a rule gets from outside. Whoever implements it decides what the rule is used for. */
export interface Host {
  /** `purpose` names the roll in scenario files, and is shown as the message `roll.<purpose>`. */
  roll(purpose: RollPurpose, by: Character | undefined, dice: Dice, need?: Sum): Roll;

  choose<Id extends string>(choice: Choice<Id>): Id;

  /** Adds up a number, without the parts that the GM has waived. */
  tally(purpose: SumPurpose, who: Character | undefined, parts: Parts): Sum;

  /** A rule forbids the action. This throws, unless the GM is forcing it, so carry on as if it were allowed. */
  bar(rule: RuleId, reason: Text): void;

  /**
   * Runs a rule for several characters whose outcomes don't touch each other. The table asks them all at once,
   * and odds take them side by side, unless they are `linked`: what follows then depends on several of them.
   */
  each<C extends Character>(characters: readonly C[], rule: (character: C) => void, linked?: boolean): void;

  /** Runs consequences that can't change who is harmed, down or dead. Odds skip them unless a later roll follows. */
  aftermath(rule: () => void): void;

  /**
   * Calls `rule(...args)`. Odds merge the paths through it that return the same, and leave the state and `args` the same.
   * So that nothing else can get out, they throw unless `rule` is declared at a module's top and `args` are plain data.
   */
  stretch<Args extends unknown[], Result>(rule: (...args: Args) => Result, ...args: Args): Result;

  /**
   * Gives back a time, or a count of rounds, that is to be stored. Odds take all but 0 as one, until a rule reckons with
   * it. Compare it by `===` with nothing but 0 and `null`.
   */
  timer(time: number): number;

  /** Tells odds of something that has happened to someone. Call it outside any stretch. */
  note?(who: Character, what: Note): void;

  /** Absent when nobody reads the log. `io.record?.({ … })` then doesn't even build the event. */
  readonly record: ((event: GameEvent) => void) | undefined;
}
