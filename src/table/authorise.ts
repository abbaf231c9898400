import { schemaOfCommand } from '../engine/authority.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import { refuse } from '../engine/refusal.ts';
import type { State } from '../engine/state.ts';
import { mayCommand } from './may-command.ts';
import type { Pending } from './record.ts';
import { redact } from './redact.ts';
import type { Request } from './request.ts';
import { holds, type Seat } from './seat.ts';
import { seenState } from './seen-state.ts';
import { sightOf } from './sight.ts';

/** The command that a seat means, with the real id for a nameless figure. It throws if the seat may not give it. */
export function authorisedCommand(game: Game, state: State, seat: Seat, command: Command): Command {
  if (seat.role === 'gm') return command;
  const schema = schemaOfCommand(game, command.do);
  if (!schema || !mayCommand(game, seat, command)) refuse('refusal.not-yours');
  const seen = seenState(game, state, sightOf(seat, state.cast, state.settings));
  const meant = redact(schema, command, {
    // The hidden are refused as those who don't exist are, so that guessing ids finds nobody.
    idFor: (id) =>
      seen.state.cast.some((each) => each.id === id)
        ? (seen.figures.get(id) ?? id)
        : refuse('refusal.no-such-character'),
    isVeiled: () => false,
  });
  return meant ?? refuse('refusal.no-such-character');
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
