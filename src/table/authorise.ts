import { isCampaignCommand } from '../engine/campaign-commands.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import { refuse } from '../engine/refusal.ts';
import type { State } from '../engine/state.ts';
import type { Pending } from './record.ts';
import type { Request } from './request.ts';
import { holds, type Seat } from './seat.ts';

export function mayCommand(game: Game, seat: Seat, command: Command): boolean {
  if (seat.role === 'gm') return true;
  if (!isCampaignCommand(command)) return holds(seat, game.actorOf(command));
  return command.do === 'set-rolls' && command.who.every((id) => holds(seat, id));
}

export function authoriseCommand(game: Game, state: State, seat: Seat, command: Command): void {
  if (!mayCommand(game, seat, command)) refuse('refusal.not-yours');
  const text = JSON.stringify(command);
  // The same refusal as for someone who doesn't exist, so that guessing ids finds nobody.
  if (state.cast.some(({ id, hidden }) => hidden && !holds(seat, id) && text.includes(JSON.stringify(id)))) {
    refuse('refusal.no-such-character');
  }
}

export function authoriseRequest(seat: Seat, request: Request, pending: Pending | null): void {
  if (seat.role === 'gm') return;
  if (request.type === 'answer') {
    const isOwn = (key: string): boolean =>
      holds(seat, pending?.questions.find((question) => question.key === key)?.by);
    if (pending?.secret || !request.answers.every(({ key }) => isOwn(key))) refuse('refusal.not-asked');
  } else if (
    request.type !== 'act' ||
    request.force ||
    request.secret ||
    request.sameDice ||
    request.waive?.length
  ) {
    refuse('refusal.gm-only');
  }
}
