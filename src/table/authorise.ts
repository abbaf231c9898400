import { schemaOfCommand } from '../engine/authority.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import { picturesIn } from '../engine/pictures.ts';
import { parseAnswerKey } from '../engine/question.ts';
import { refuse } from '../engine/refusal.ts';
import { rowsNamedIn } from '../engine/row-refs.ts';
import type { State } from '../engine/state.ts';
import { isGivenBy, mayCommand } from './may-command.ts';
import type { Waiting } from './record.ts';
import { redact } from './redact.ts';
import type { Request } from './request.ts';
import { holds, type Seat } from './seat.ts';
import { namesUnseenRow } from './seen-rows.ts';
import { seenState } from './seen-state.ts';
import { sightOf } from './sight.ts';

/** The command that a seat means, with the real id for a nameless figure. It throws if the seat may not give it. */
export function authorisedCommand(game: Game, state: State, seat: Seat, command: Command): Command {
  if (seat.role === 'gm') return command;
  const schema = schemaOfCommand(game, command.do);
  const seen = seenState(game, state, sightOf(seat, state.cast, state.settings));
  if (!schema || !mayCommand(game, seen.state, seat, command)) refuse('refusal.not-yours');
  // A secret row is refused as one that doesn't exist is.
  if (namesUnseenRow(game, seen.state, rowsNamedIn(schema, command))) refuse('refusal.not-yours');
  // Whoever sets a picture can then fetch it, so a seat may name only those that it has already.
  const worn = seen.state.cast.flatMap(({ id, photo }) => (holds(seat, id) && photo) || []);
  const had = new Set([...(seat.uploads ?? []), ...worn]);
  if ([...picturesIn(schema, command)].some((id) => !had.has(id))) refuse('refusal.not-your-photo');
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

/** A player may take back a mis-tap until they have rolled for it. */
export function mayCancel(game: Game, seat: Seat, { action, author, secret }: Waiting): boolean {
  if (seat.role === 'gm') return true;
  const hasRolled = Object.entries(action.answers).some(
    ([key, answer]) => typeof answer !== 'string' && holds(seat, parseAnswerKey(key).by),
  );
  return author !== null && !secret && !hasRolled && isGivenBy(game, seat, action.command);
}

export function authoriseRequest(
  game: Game,
  seat: Seat,
  request: Request,
  waiting: Waiting | undefined,
): void {
  if (seat.role === 'gm') return;
  const isOwn = (key: string): boolean => waiting?.secret === false && holds(seat, parseAnswerKey(key).by);
  switch (request.type) {
    case 'act': {
      const { force, secret, sameDice, waive, also } = request;
      if (force || secret || sameDice || waive?.length || also) refuse('refusal.gm-only');
      return;
    }
    case 'answer':
      if (!request.answers.every(({ key }) => isOwn(key))) refuse('refusal.not-asked');
      return;
    case 'retract':
      if (!isOwn(request.key)) refuse('refusal.gm-only');
      return;
    default:
      if (request.type !== 'cancel' || !waiting || !mayCancel(game, seat, waiting)) refuse('refusal.gm-only');
  }
}
