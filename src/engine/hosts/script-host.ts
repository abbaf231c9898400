import { type Dice, facesFit, type Roll, rollOf } from '../dice.ts';
import type { GameEvent } from '../event.ts';
import { fork } from '../fork.ts';
import type { Game } from '../game.ts';
import type { Choice } from '../host.ts';
import { type Command, perform } from '../perform.ts';
import { type Die, rollWith } from '../random.ts';
import { refuse } from '../refusal.ts';
import type { Character, CharacterId, State } from '../state.ts';
import { listOf, say, words } from '../text.ts';
import { type Overrides, RecordingHost } from './recording-host.ts';

/** By purpose: values in the order they are asked for, either for whoever asks or for each character by id. */
export type Given<T> = Readonly<Record<string, readonly T[] | Readonly<Record<CharacterId, readonly T[]>>>>;

/** The dice and choices that a step gives. Faces run on: `attack: [1, 2, 3, 4]` is two rolls of 2d6. */
export type Script = Overrides & { readonly dice?: Given<number>; readonly choose?: Given<string> };

/** Hands out what a script gives, and knows what is left. */
export class Supply<T> {
  private readonly queues: { purpose: string; by: CharacterId | undefined; values: T[] }[];

  constructor(given: Given<T> = {}) {
    this.queues = Object.entries(given).flatMap(([purpose, values]) => {
      const byWhom: [CharacterId | undefined, readonly T[]][] = Array.isArray(values)
        ? [[undefined, values]]
        : Object.entries(values);
      return byWhom.map(([by, own]) => ({ purpose, by, values: [...own] }));
    });
  }

  take(purpose: string, by: Character | undefined, count: number): T[] | undefined {
    return this.queues
      .find(
        (queue) => queue.purpose === purpose && (queue.by ?? by?.id) === by?.id && queue.values.length > 0,
      )
      ?.values.splice(0, count);
  }

  get unused(): string | undefined {
    return this.queues.find(({ values }) => values.length > 0)?.purpose;
  }
}

/** Answers from a script. Rolls that it doesn't give come from `die`, and choices from the tactic. */
export class ScriptHost extends RecordingHost {
  private readonly faces: Supply<number>;
  private readonly choices: Supply<string>;
  private readonly die: Die | undefined;
  private readonly asked = new Set<string>();

  constructor(script: Script, die?: Die) {
    super(script);
    this.faces = new Supply(script.dice);
    this.choices = new Supply(script.choose);
    this.die = die;
  }

  roll(purpose: string, by: Character | undefined, dice: Dice): Roll {
    this.asked.add(purpose);
    const faces = this.faces.take(purpose, by, dice.count);
    if (faces && facesFit(dice, faces)) return rollOf(dice.sides, faces);
    if (!faces && this.die) return rollWith(this.die, dice);
    const values = { purpose: words(purpose), dice: dice.count, sides: dice.sides };
    return refuse(say(faces ? 'refusal.wrong-dice' : 'refusal.missing-dice', values));
  }

  choose<Id extends string>({ purpose, by, options, suggested }: Choice<Id>): Id {
    this.asked.add(purpose);
    const [wanted] = this.choices.take(purpose, by, 1) ?? [];
    if (wanted === undefined) return suggested;
    const valid = listOf(options().map(({ id }) => words(id)));
    return (
      options().find(({ id }) => id === wanted)?.id ??
      refuse(say('refusal.wrong-choice', { choice: words(wanted), valid }))
    );
  }

  /** A given roll or choice that nothing asked for is a mistake in the script. */
  finish(): void {
    const unused = this.faces.unused ?? this.choices.unused;
    if (unused === undefined) return;
    const asked = this.asked.size > 0 ? listOf([...this.asked].map(words)) : 'nothing';
    refuse(say('refusal.unused-dice', { purpose: words(unused), asked }));
  }
}

/** Plays one step on a fork. Without `die`, a roll that the script doesn't give is an error. */
export function playScripted(
  game: Game,
  before: State,
  command: Command,
  script: Script,
  die?: Die,
): { state: State; events: GameEvent[] } {
  const state = fork(before);
  const host = new ScriptHost(script, die);
  perform(game, state, command, host);
  host.finish();
  return { state, events: host.events };
}
