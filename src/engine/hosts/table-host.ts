import { type Dice, facesFit, type Roll, rollOf } from '../dice.ts';
import type { GameEvent } from '../event.ts';
import { fork } from '../fork.ts';
import type { Game } from '../game.ts';
import type { Choice, RollPurpose } from '../host.ts';
import { type Command, perform } from '../perform.ts';
import { AnswerKeys, type Answers, type Question, type RollQuestion } from '../question.ts';
import { type Die, rollWith } from '../random.ts';
import { Refusal, type Refused, unlessRefused } from '../refusal.ts';
import type { Character, State } from '../state.ts';
import type { Parts, Sum, SumPurpose } from '../sum.ts';
import { type Overrides, RecordingHost } from './recording-host.ts';

/** A command with the answers so far. It is plain data, so it can wait for ever. */
export type Action = Overrides & {
  readonly command: Command;
  /** More commands of the same action, to be saved and undone with it. */
  readonly also?: readonly Command[];
  readonly answers: Answers;
};

/** A number that was added up on the way, with the dice that were rolled against it. */
export type Reckoning = { readonly key: string; readonly sum: Sum; roll?: Roll };

export type Attempt = {
  readonly events: GameEvent[];
  readonly answers: Answers;
  readonly reckonings: readonly Reckoning[];
  /** Only a finished action's is whole. */
  readonly state: State;
} & ({ readonly status: 'done' } | { readonly status: 'waiting'; readonly questions: Question[] });

const PAUSE = new Error('An answer is not there yet');

/** Answers from people. The app rolls with `die` for those who let it, and tactics choose for those not asked. */
class TableHost extends RecordingHost {
  readonly questions: Question[] = [];
  readonly used: Record<string, Answers[string]> = {};
  readonly reckonings: Reckoning[] = [];
  private readonly keys = new AnswerKeys();
  private readonly answers: Answers;
  private readonly die: Die | undefined;

  constructor(action: Action, die: Die | undefined) {
    super(action);
    this.answers = action.answers;
    this.die = die;
  }

  roll(purpose: RollPurpose, by: Character | undefined, dice: Dice, need?: Sum): Roll {
    const key = this.keyFor('roll', purpose, by);
    const given = this.answers[key];
    let roll: Roll;
    if (typeof given === 'object' && facesFit(dice, given)) roll = rollOf(dice.sides, given);
    else if (this.die && by?.rolls !== 'hand') roll = rollWith(this.die, dice);
    else return this.ask({ kind: 'roll', key, purpose, by: by?.id, dice, need });
    this.used[key] = roll.faces;
    const reckoning = this.reckonings.findLast(({ sum }) => sum === need);
    if (reckoning) reckoning.roll = roll;
    return roll;
  }

  override tally(purpose: SumPurpose, who: Character | undefined, parts: Parts): Sum {
    const [sum, key] = this.tallies.add(purpose, who, parts);
    this.reckonings.push({ key, sum });
    return sum;
  }

  choose<Id extends string>(choice: Choice<Id>): Id {
    const { purpose, by, suggested } = choice;
    const options = choice.options();
    const key = this.keyFor('choice', purpose, by);
    const automatic = by?.asked === false || options.length === 1;
    const answer =
      options.find(({ id }) => id === this.answers[key])?.id ?? (automatic ? suggested : undefined);
    if (answer === undefined) return this.ask({ ...choice, options, kind: 'choice', key, by: by?.id });
    this.used[key] = answer;
    return answer;
  }

  override each<C extends Character>(characters: readonly C[], rule: (character: C) => void): void {
    for (const character of characters) pausing(() => rule(character));
    if (this.questions.length > 0) throw PAUSE;
  }

  /** What is asked of nobody is keyed by its order alone, so in `each` it waits until those before it are through. */
  private keyFor(kind: Question['kind'], purpose: string, by: Character | undefined): string {
    if (!by && this.questions.length > 0) throw PAUSE;
    return this.keys.next(kind, purpose, by);
  }

  private ask(question: Question): never {
    this.questions.push(question);
    throw PAUSE;
  }
}

function pausing(rule: () => void): void {
  try {
    rule();
  } catch (error) {
    if (error !== PAUSE) throw error;
  }
}

/** Runs an action from its start on a fork, as far as the answers reach. Without `die` it stops at the first roll. */
export function attempt(game: Game, before: State, action: Action, die?: Die): Attempt {
  const state = fork(before);
  const host = new TableHost(action, die);
  pausing(() => {
    for (const command of [action.command, ...(action.also ?? [])]) perform(game, state, command, host);
  });
  const { events, questions, used, reckonings } = host;
  return questions.length > 0
    ? { status: 'waiting', events, reckonings, state, questions, answers: { ...action.answers, ...used } }
    : { status: 'done', events, reckonings, state, answers: used };
}

/** For an action that is only imagined, and rolls nothing. There is no result if it is refused. */
export const tried = (game: Game, state: State, action: Action): Attempt | undefined =>
  unlessRefused(() => attempt(game, state, action));

export type Preview = {
  readonly refused?: Refused;
  /** The roll that the action begins with, unless a choice comes first. */
  readonly roll?: RollQuestion;
};

/** Looks at a command without rolling anything. */
export function preview(game: Game, state: State, command: Command, overrides: Overrides = {}): Preview {
  try {
    const result = attempt(game, state, { ...overrides, command, answers: {} });
    const [first] = result.status === 'waiting' ? result.questions : [];
    return { roll: first?.kind === 'roll' ? first : undefined };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.refused };
    throw error;
  }
}
