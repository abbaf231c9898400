import { isAffected } from '../../../engine/conditions/borne.ts';
import { countDown } from '../../../engine/conditions/countdown.ts';
import { tellLoss, turnTakenBy } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import type { State } from '../types.ts';
import { clearOfWater, followBoard } from './board-upkeep.ts';
import { conditions } from './conditions.ts';
import { settle } from './round.ts';
import { regroup } from './tidy.ts';
import { endTurn } from './turn.ts';

/** Returns whether anything was counted. Its harm can bring a flyer down, or crash a runner. */
function countTurns(state: State, io: Host): boolean {
  const clear = clearOfWater(state);
  if (!countDown(conditions, state, io)) return false;
  regroup(state, io);
  if (state.board) followBoard(state, clear, io);
  return true;
}

/** condition/effects: the turn that is up, or one that is being saved. Returns whether any was lost. */
function loseTurns(state: State, io: Host): boolean {
  const { scene } = state;
  let lost = false;
  for (const character of state.cast) {
    const { id } = character;
    const hasTurn = scene.current === id || scene.waiting.includes(id);
    const cause = hasTurn && turnTakenBy(state, character, scene.chase === null);
    if (!cause) continue;
    tellLoss(character, 'turn', cause, io);
    scene.waiting = scene.waiting.filter((other) => other !== id);
    endTurn(state, character);
    lost = true;
  }
  return lost;
}

/** Settles, with conditions counted between the turns. Each pass uses up a turn, and no new round begins by itself. */
export function settleWithConditions(state: State, io: Host): void {
  if (!state.cast.some(isAffected)) return settle(state, io);
  do {
    countTurns(state, io);
    settle(state, io);
  } while (countTurns(state, io) || loseTurns(state, io));
}
