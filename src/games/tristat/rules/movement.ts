import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleId } from '../../../engine/state.ts';
import { nameOf, say, type Text } from '../../../engine/text.ts';
import type { Campaign, Fighter, Move, Turn } from '../types.ts';
import { endByMoving } from './endings.ts';
import { holdBy, holdOn, isPinned } from './holds.ts';
import { claimTurn, finishTurn, footingOf, setProne } from './turn.ts';

type Obstacle = readonly [RuleId, Text];

/** All that forbids this move now. */
export function moveObstacles(state: Campaign, who: Fighter, turn: Turn | undefined, move: Move): Obstacle[] {
  const { holds, prone } = footingOf(state, who);
  const values = { who: nameOf(who) };
  const found: Obstacle[] = [];
  if (turn?.moved) found.push(['tristat/turn', say('bar.moved', values)]);
  if (isPinned(holds, who)) found.push(['tristat/pin', say('bar.pinned', values)]);
  else if (move !== 'stand' && holdOn(holds, who)) found.push(['tristat/held', say('bar.held', values)]);
  if (move !== 'stand' && holdBy(holds, who)) found.push(['tristat/grab', say('bar.holding', values)]);
  if (move === 'run' && prone) found.push(['tristat/prone', say('bar.prone', values)]);
  if (move === 'run' && turn?.acted) found.push(['tristat/turn', 'bar.run-first']);
  return found;
}

/** Spends the turn's one move. `tellMove` logs it, since an action's own line must come first. */
export function spendMove(state: Campaign, who: Fighter, turn: Turn | undefined, move: Move, io: Host): void {
  for (const [rule, reason] of moveObstacles(state, who, turn, move)) io.bar(rule, reason);
  if (turn) turn.moved = move;
  if (move === 'stand') setProne(state, who, false);
  else endByMoving(state, who, footingOf(state, who));
}

export function tellMove(who: Fighter, move: Move, io: Host): void {
  const rule = move === 'stand' ? 'tristat/prone' : 'tristat/turn';
  io.record?.({ key: `event.move.${move}`, who: who.id, rule });
}

/** A move on its own. The turn goes on if its action is still to come. */
export function moveAlone(state: Campaign, who: Fighter, move: Move, io: Host): void {
  if (move === 'stand' && !footingOf(state, who).prone)
    refuse(say('refusal.not-prone', { who: nameOf(who) }));
  const turn = claimTurn(state, who, io);
  spendMove(state, who, turn, move, io);
  tellMove(who, move, io);
  if (turn?.acted) finishTurn(state, who, io);
}

export function dropProne(state: Campaign, who: Fighter, io: Host): void {
  if (footingOf(state, who).prone) refuse(say('bar.prone', { who: nameOf(who) }));
  claimTurn(state, who, io);
  setProne(state, who, true);
  io.record?.({ key: 'event.drops-prone', who: who.id, rule: 'tristat/prone' });
}
