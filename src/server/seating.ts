import { heroesInView } from '../engine/cast.ts';
import { randomId } from '../engine/random.ts';
import { refuse } from '../engine/refusal.ts';
import { type CharacterId, isHero, type State } from '../engine/state.ts';
import { say } from '../engine/text.ts';
import type { SeatingChange, SeatRequest } from '../table/protocol.ts';
import { SERVER_LIMITS } from './limits.ts';

type Sitter = Omit<SeatRequest, 'hero'>;
type SavedSeat = Sitter & { readonly token: string };

/** Who may come to one campaign's table. It is no part of the campaign, so it is neither undone nor exported. */
export type Seating = {
  readonly invitation: string;
  readonly tv: string;
  readonly seats: readonly SavedSeat[];
};

/** Only heroes count, and a hero may change sides. */
export const heldBy = (seat: SavedSeat, state: State): CharacterId[] =>
  state.cast.filter((each) => isHero(each) && seat.characters.includes(each.id)).map(({ id }) => id);

export const holderOf = ({ seats }: Seating, character: CharacterId): SavedSeat | undefined =>
  seats.find(({ characters }) => characters.includes(character));

export function withSeat(seating: Seating, state: State, request: Sitter): Seating {
  if (seating.seats.some(({ id }) => id === request.id)) return seating;
  if (seating.seats.length >= SERVER_LIMITS.seats) {
    refuse(say('refusal.table-full', { limit: SERVER_LIMITS.seats }));
  }
  for (const character of request.characters) {
    if (!heroesInView(state).some(({ id }) => id === character)) refuse('refusal.no-such-character');
    if (holderOf(seating, character)) refuse('refusal.character-taken');
  }
  return { ...seating, seats: [...seating.seats, { ...request, token: randomId() }] };
}

export function assigned(seating: Seating, state: State, character: CharacterId, to: string | null): Seating {
  if (!state.cast.some((each) => each.id === character && isHero(each))) refuse('refusal.no-such-character');
  if (to !== null && !seating.seats.some(({ id }) => id === to)) refuse('refusal.stale');
  const seats = seating.seats.map((seat) => {
    const others = seat.characters.filter((id) => id !== character);
    return { ...seat, characters: seat.id === to ? [...others, character] : others };
  });
  return { ...seating, seats };
}

/** After an undo, someone new may be given the id of a hero who had a player. */
export function withoutClaimsOn(seating: Seating, newcomers: readonly CharacterId[]): Seating {
  const seats = seating.seats.map((seat) => ({
    ...seat,
    characters: seat.characters.filter((id) => !newcomers.includes(id)),
  }));
  return { ...seating, seats };
}

/** `undefined` is a table that nobody is invited to. */
export function changed(
  seating: Seating | undefined,
  state: State,
  change: Exclude<SeatingChange, { do: 'renew-gm' }>,
): Seating | undefined {
  if (change.do === 'close') return undefined;
  if (change.do === 'invite') return seating ?? { invitation: randomId(), tv: randomId(), seats: [] };
  if (!seating) refuse('refusal.stale');
  switch (change.do) {
    case 'renew':
      return { ...seating, invitation: randomId(), tv: randomId() };
    case 'assign':
      return assigned(seating, state, change.character, change.seat);
    case 'remove':
      // They know the invitation, and could walk straight back in with it.
      return {
        ...seating,
        invitation: randomId(),
        seats: seating.seats.filter(({ id }) => id !== change.seat),
      };
  }
}
