import { isPlaced, REACH, reaches, type Survey, surveyOf } from '../../../../engine/board/survey.ts';
import { settleVeils } from '../../../../engine/board/veils.ts';
import { characterOf } from '../../../../engine/cast.ts';
import type { Host } from '../../../../engine/host.ts';
import type { Campaign, Fighter, Hold, TriStat } from '../../types.ts';
import { breakHolds } from '../holds.ts';
import { breakPairs } from '../melee.ts';
import { tieOf } from '../tie.ts';
import { inHand, weaponOf } from '../weapons.ts';
import { boardRules, bringHeld, found, reachWith, viewOf } from './view.ts';

// On a board, a melee and a hold last only while the two are close.

const reachOf = (state: Campaign, who: Fighter): number =>
  Math.max(reachWith(inHand(state, who)), reachWith(weaponOf(state, who.status.offHand)));

/** board/reach: neither reaches the other. */
function areApart(survey: Survey<TriStat>, one: Fighter, other: Fighter): boolean {
  const { state } = survey;
  return (
    isPlaced(one) &&
    isPlaced(other) &&
    !reaches(survey, one, other, Math.max(reachOf(state, one), reachOf(state, other)))
  );
}

function isStretched(state: Campaign, hold: Hold): boolean {
  const view = viewOf(state, characterOf(state, hold.holder));
  const held = view && found(view, characterOf(state, hold.held));
  return held !== undefined && view !== undefined && !reaches(view, view.self, held, REACH);
}

/**
 * For when the GM has put the held somewhere else, or drawn a wall between the two. In a tie the held may be yet to be
 * brought along, and an edit that has nothing to do with it must not free them.
 */
export function breakStretchedHolds(state: Campaign, io: Host): void {
  if (tieOf(state)) return;
  const stretched = state.scene.holds.filter((hold) => isStretched(state, hold));
  breakHolds(state, (hold) => stretched.includes(hold), io);
}

/** Follows every command, except in the middle of a tie. */
export function settleCloseness(state: Campaign, io: Host): void {
  const survey = surveyOf(boardRules, state);
  if (!survey || tieOf(state)) return;
  if (state.scene.holds.some((hold) => isStretched(state, hold))) {
    for (const who of state.cast) bringHeld(survey, who);
    breakStretchedHolds(state, io);
    settleVeils(state, io);
  }
  for (const who of state.cast)
    if (who.status.combat.inMeleeWith !== null)
      breakPairs(state, who, (other) => areApart(survey, who, other));
}
