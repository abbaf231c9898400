import type { Dice } from './dice.ts';
import type { Choice, ChoiceOption, RollPurpose } from './host.ts';
import type { Character, CharacterId } from './state.ts';
import type { Sum } from './sum.ts';

type Asked = { readonly key: string; readonly purpose: string; readonly by: CharacterId | undefined };

export type RollQuestion = Asked & {
  readonly kind: 'roll';
  readonly purpose: RollPurpose;
  readonly dice: Dice;
  readonly need?: Sum;
};
export type ChoiceQuestion = Asked &
  Omit<Choice, 'by' | 'options'> & { readonly kind: 'choice'; readonly options: readonly ChoiceOption[] };
export type Question = RollQuestion | ChoiceQuestion;

/** By question key: the faces rolled, or the option picked. */
export type Answers = Readonly<Record<string, readonly number[] | string>>;

/** Keys questions by what is asked of whom, not by position, so that people can answer in any order. */
export class AnswerKeys {
  private readonly counts: Record<string, number> = {};

  next(kind: Question['kind'] | 'sum', purpose: string, by: Character | undefined): string {
    const stem = `${kind}/${purpose}/${by?.id ?? ''}`;
    const count = (this.counts[stem] ?? 0) + 1;
    this.counts[stem] = count;
    return `${stem}/${count}`;
  }
}

export function parseAnswerKey(key: string): Omit<Asked, 'key'> {
  const [, purpose = '', ...rest] = key.split('/');
  return { purpose, by: rest.slice(0, -1).join('/') || undefined };
}
