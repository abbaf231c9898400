import type { Paces } from '../../../engine/board/plan.ts';
import { characterOf } from '../../../engine/cast.ts';
import { conditionObstacle, forbids } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { obstacle, type Obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Campaign, CommandOf, Fighter, Move, Turn } from '../types.ts';
import { canAct } from './ability.ts';
import { longestMove, takeStride, tellStride } from './board/stride.ts';
import { endByMoving } from './endings.ts';
import { holdBy, holdOn, isPinned } from './holds.ts';
import { claimTurn, finishTurn, footingOf, setProne, turnOf } from './turn.ts';

/** All that forbids this move now. */
export function moveObstacles(state: Campaign, who: Fighter, turn: Turn | undefined, move: Move): Obstacle[] {
  const { holds, prone } = footingOf(state, who);
  const found: Obstacle[] = [];
  const stuck = conditionObstacle(state, who, 'noMove');
  if (stuck) found.push(stuck);
  if (turn?.moved) found.push(obstacle('tristat/turn', 'bar.moved', who));
  if (isPinned(holds, who)) found.push(obstacle('tristat/pin', 'bar.pinned', who));
  else if (move !== 'stand' && holdOn(holds, who)) found.push(obstacle('tristat/held', 'bar.held', who));
  if (move !== 'stand' && holdBy(holds, who)) found.push(obstacle('tristat/grab', 'bar.holding', who));
  if (move === 'run' && prone) found.push(obstacle('tristat/prone', 'bar.prone', who));
  if (move === 'run' && turn?.acted) found.push({ rule: 'tristat/turn', reason: 'bar.run-first' });
  return found;
}

/** Whether they are on the ground, and have a turn in which to get up. */
export const canStand = (state: Campaign, who: Fighter, turn: Turn | undefined): boolean =>
  turn !== undefined &&
  (turn.footing ?? who.status).prone &&
  moveObstacles(state, who, turn, 'stand').length === 0;

/** How far someone can still go on the board this turn. */
export function pacesOf(state: Campaign, who: Fighter): Paces {
  const turn = turnOf(state, who);
  const mayMove = canAct(state, who) && (turn !== undefined || !state.scene.fight);
  const longest = (move: Move): number =>
    mayMove && moveObstacles(state, who, turn, move).length === 0 ? longestMove(state, move) : 0;
  return { walk: longest('walk'), run: longest('run') };
}

/** Spends the turn's one move. `tellMove` logs it, since an action's own line must come first. */
export function spendMove(state: Campaign, who: Fighter, turn: Turn | undefined, move: Move, io: Host): void {
  for (const { rule, reason } of moveObstacles(state, who, turn, move)) io.bar(rule, reason);
  if (turn) turn.moved = move;
  if (move === 'stand') setProne(state, who, false);
  else endByMoving(state, who, footingOf(state, who));
}

export function tellMove(who: Fighter, move: Move, io: Host): void {
  const rule = move === 'stand' ? 'tristat/prone' : 'tristat/turn';
  io.record?.({ key: `event.move.${move}`, who: who.id, rule });
}

/** A move on its own. The turn goes on if its action is still to come. */
export function moveAlone(state: Campaign, command: CommandOf<'move' | 'stand'>, io: Host): void {
  const who = characterOf(state, command.by);
  const { pace, to } = command.do === 'move' ? command : ({ pace: 'stand', to: undefined } as const);
  if (pace === 'stand' && !footingOf(state, who).prone)
    refuse(say('refusal.not-prone', { who: nameOf(who) }));
  if (!pace && !to) refuse('refusal.move-where', 'tristat/turn');
  const turn = claimTurn(state, who, io);
  const stride = to && takeStride(state, who, to, command, io);
  const move = stride?.move ?? (pace as Move);
  spendMove(state, who, turn, move, io);
  if (stride) tellStride(state, who, stride, 'alone', io);
  else tellMove(who, move, io);
  if (turn && (turn.acted || forbids(state, who, 'noAction'))) finishTurn(state, who, io);
}

export function dropProne(state: Campaign, who: Fighter, io: Host): void {
  if (footingOf(state, who).prone) refuse(say('bar.prone', { who: nameOf(who) }));
  claimTurn(state, who, io);
  setProne(state, who, true);
  io.record?.({ key: 'event.drops-prone', who: who.id, rule: 'tristat/prone' });
}
