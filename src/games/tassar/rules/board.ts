import { isPlaced, type Survey as AnySurvey, surveyOf } from '../../../engine/board/survey.ts';
import type { BoardRules, Placed as AnyPlaced, Point } from '../../../engine/board/types.ts';
import type { Character, State, Tassar } from '../types.ts';
import { followCurrent, followWater } from './currents.ts';
import { carrierOf, isDown, withPassengers } from './status.ts';

export type Survey = AnySurvey<Tassar>;
export type Placed = AnyPlaced<Tassar>;

export function putAt(character: Character, at: Point | undefined): void {
  if (at) character.at = at;
  else delete character.at;
}

export const boardRules: BoardRules<Tassar> = {
  applies: ({ scene }) => scene.chase === null,
  girth: ({ sheet }) => Math.max(1, sheet.size),
  takesRoom: (_state, character) =>
    !isDown(character) && character.status.carrier === null && character.status.absent !== 'fled',
  placed(state, character) {
    for (const each of withPassengers(state, carrierOf(state, character) ?? character)) {
      putAt(each, character.at);
      followWater(state, each);
    }
  },
  currentChanged: followCurrent,
};

export const surveyFor = (state: State): Survey | undefined => surveyOf(boardRules, state);

/** board/optional: whether the board has a say in what someone does. */
export const isOnTheBoard = (state: State, character: Character): character is Placed =>
  isPlaced(character) && surveyFor(state) !== undefined;
