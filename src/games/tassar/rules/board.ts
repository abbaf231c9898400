import { type Survey as AnySurvey, surveyOf } from '../../../engine/board/survey.ts';
import type { BoardRules } from '../../../engine/board/types.ts';
import type { State, Tassar } from '../types.ts';
import { isDown } from './status.ts';

export type Survey = AnySurvey<Tassar>;

export const boardRules: BoardRules<Tassar> = {
  applies: ({ scene }) => scene.chase === null,
  girth: ({ sheet }) => Math.max(1, sheet.size),
  takesRoom: (_state, character) =>
    !isDown(character) && character.status.carrier === null && character.status.absent !== 'fled',
  placed() {},
};

export const surveyFor = (state: State): Survey | undefined => surveyOf(boardRules, state);
