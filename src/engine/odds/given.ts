import { type Dice, facesFit, type Roll, rollOf } from '../dice.ts';
import type { Choice } from '../host.ts';
import { type Script, Supply } from '../hosts/script-host.ts';
import { AnswerKeys, type Answers } from '../question.ts';
import { refuse } from '../refusal.ts';
import type { Character } from '../state.ts';
import { listOf, say, words } from '../text.ts';

/** What is settled already: a scenario step's `dice` and `choose`, or a waiting action's `answers`. */
export type Known = Script & { readonly answers?: Answers };

/** Hands out what is settled, during one run of a command. */
export class Given {
  private readonly faces: Supply<number>;
  private readonly choices: Supply<string>;
  private readonly answers: Answers | undefined;
  private readonly keys = new AnswerKeys();

  constructor(known: Known) {
    this.faces = new Supply(known.dice);
    this.choices = new Supply(known.choose);
    this.answers = known.answers;
  }

  roll(purpose: string, by: Character | undefined, dice: Dice): Roll | undefined {
    const answer = this.answers?.[this.keys.next('roll', purpose, by)];
    if (typeof answer === 'object' && facesFit(dice, answer)) return rollOf(dice.sides, answer);
    const faces = this.faces.take(purpose, by, dice.count);
    if (!faces) return undefined;
    if (facesFit(dice, faces)) return rollOf(dice.sides, faces);
    return refuse(
      say('refusal.wrong-dice', { purpose: words(purpose), dice: dice.count, sides: dice.sides }),
    );
  }

  choice<Id extends string>({ purpose, by, options }: Choice<Id>): Id | undefined {
    const answer = this.answers?.[this.keys.next('choice', purpose, by)];
    const [scripted] = this.choices.take(purpose, by, 1) ?? [];
    const option = options().find(({ id }) => id === (scripted ?? answer));
    if (option || scripted === undefined) return option?.id;
    const valid = listOf(options().map(({ id }) => words(id)));
    return refuse(say('refusal.wrong-choice', { choice: words(scripted), valid }));
  }

  /** The purpose of something in the script that has not been asked for yet. */
  get unused(): string | undefined {
    return this.faces.unused ?? this.choices.unused;
  }
}

export const givesAnything = ({ dice, choose, answers }: Known): boolean =>
  [dice, choose, answers].some((given) => given !== undefined && Object.keys(given).length > 0);
