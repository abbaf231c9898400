import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { type Die, seededDie } from '../src/engine/random.ts';
import type { Recruit, Shapes, State } from '../src/engine/state.ts';
import { newCampaign } from '../src/files/campaign/format.ts';
import { memoryStore } from '../src/files/campaign/memory-store.ts';
import type { Request } from '../src/table/request.ts';
import { GM, type Seat } from '../src/table/seat.ts';
import { Table } from '../src/table/table.ts';
import { addCampaign } from './campaigns.ts';

const exampleOf = <G extends Shapes>(game: Game<G>) =>
  game.content.example((text) => (typeof text === 'string' ? text : JSON.stringify(text)));

export const exampleOnBoard = (game: Game): State => newState(game, exampleOf(game));

/** With no positions. */
export const exampleCast = <G extends Shapes>(game: Game<G>): Recruit<G>[] =>
  exampleOf(game).cast.map(({ at: _at, ...recruit }) => recruit);

/** With no board. */
export const exampleState = (game: Game): State =>
  newState(game, { name: exampleOf(game).name, cast: exampleCast(game) });

/** A table over a store in memory, with seeded dice. */
export async function openTable(game: Game, state: State = exampleState(game), dice: number | Die = 1) {
  const store = memoryStore();
  const id = await addCampaign(store, newCampaign(game, state));
  const table = await Table.open(
    game,
    store,
    await store.load(id),
    typeof dice === 'number' ? seededDie(dice) : dice,
  );
  let sent = 0;
  const send = (request: Request, seat: Seat = GM) =>
    table.handle(seat, { id: `request-${sent++}`, revision: table.view(seat).revision, request });
  return { id, store, table, send, view: (seat: Seat = GM) => table.view(seat) };
}
