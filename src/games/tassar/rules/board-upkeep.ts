import { isPlaced } from '../../../engine/board/survey.ts';
import { liftVeils, settleVeils } from '../../../engine/board/veils.ts';
import type { Host } from '../../../engine/host.ts';
import { same } from '../../../engine/same.ts';
import type { Character, State } from '../types.ts';
import { putAt, surveyFor } from './board.ts';
import { enterCurrent, isAloft, wades } from './currents.ts';
import { partOutOfReach } from './melee.ts';
import { carrierOf } from './status.ts';

const NOBODY: readonly Character[] = [];

/** Those who would land or faint in any water below them. It is asked before a change, for `followBoard` after it. */
export const clearOfWater = (state: State): readonly Character[] =>
  state.board?.water.length ? state.cast.filter((each) => isAloft(each) || wades(state, each)) : NOBODY;

/** board/move: passengers go with their carrier, however they came on board. */
function seatPassengers(state: State, io: Host): void {
  for (const rider of state.cast) {
    const carrier = carrierOf(state, rider);
    if (!carrier || same(rider.at, carrier.at)) continue;
    putAt(rider, carrier.at);
    if (isPlaced(rider)) liftVeils(state, rider, [rider.at], io);
    settleVeils(state, io);
  }
}

/** Follows every change while there is a board. */
export function followBoard(state: State, wereClear: readonly Character[], io: Host): void {
  seatPassengers(state, io);
  for (const character of wereClear) enterCurrent(state, character, io);
  const survey = surveyFor(state);
  if (survey) partOutOfReach(survey);
}
