import type { ReactNode } from 'react';
import type { ChoiceQuestion } from '../../engine/question.ts';

export function ChoiceOdds(_props: {
  readonly question: ChoiceQuestion;
  readonly option: string;
}): ReactNode {
  return null;
}
