import { complement, type Fraction } from '../../engine/odds/fraction.ts';
import type { Odds } from '../../engine/odds/odds.ts';
import type { ChoiceQuestion } from '../../engine/question.ts';

export type OptionFigure = {
  readonly of: 'succeeds' | 'gets-through' | 'gets-hurt';
  readonly chance: Fraction;
  /** Whether the one who chooses wants it high. */
  readonly good: boolean;
};

/** The percentage on one option of a choice. `own` is whether the action is the chooser's. */
export function optionFigure(odds: Odds, question: ChoiceQuestion, own: boolean): OptionFigure | undefined {
  if (question.incidental) {
    const harm = odds.cast.find(({ id }) => id === question.by)?.harm;
    const unhurt = harm?.find(({ amount }) => amount === 0)?.chance ?? '0';
    return harm && { of: 'gets-hurt', chance: complement(unhurt), good: false };
  }
  if (odds.success === null) return undefined;
  return { of: own ? 'succeeds' : 'gets-through', chance: odds.success, good: own };
}
