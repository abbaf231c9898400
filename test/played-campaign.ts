import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { randomId, seededDie } from '../src/engine/random.ts';
import type { State } from '../src/engine/state.ts';
import { newCampaign } from '../src/files/campaign/format.ts';
import { memoryStore } from '../src/files/campaign/memory-store.ts';
import type { Campaign } from '../src/table/record.ts';
import type { Request } from '../src/table/request.ts';
import { GM } from '../src/table/seat.ts';
import { Table } from '../src/table/table.ts';
import { addCampaign, readCampaign } from './campaigns.ts';
import { exampleState } from './open-table.ts';
import { randomAnswers, randomCommand } from './random-play.ts';

/** A table to fill a journal at, by hand or at random. A refusal throws. */
export async function playAt(game: Game, start: State | Campaign = exampleState(game), seed = 1) {
  const campaign = 'journal' in start ? start : newCampaign(game, start);
  const store = memoryStore();
  const id = await addCampaign(store, campaign);
  const table = await Table.open(game, store, await store.load(id), seededDie(seed));
  const view = () => table.view(GM);
  const die = seededDie(seed, 1);
  async function send(request: Request): Promise<void> {
    const reply = await table.handle(GM, { id: randomId(), revision: view().revision, request });
    if (!reply.ok) throw new Error(`Refused: ${JSON.stringify([request, reply])}`);
  }
  async function finish(): Promise<void> {
    for (let { pending } = view(); pending; { pending } = view())
      await send({ type: 'answer', answers: randomAnswers(pending.questions, die) });
  }
  async function act(command: { do: string; [field: string]: unknown }): Promise<void> {
    await send({ type: 'act', command });
    await finish();
  }
  function nextMove(): { do: string } {
    const { state } = view();
    const [actor] = game.rules.acting(state);
    if (actor !== undefined) return game.rules.decide(state, characterOf(state, actor));
    return { do: game.rules.round(state) === null ? 'start-fight' : 'next-round' };
  }
  return {
    finish,
    async playByTactics(actions: number): Promise<void> {
      for (let played = 0; played < actions; played++) await act(nextMove());
    },
    async playUntilWaiting(): Promise<void> {
      while (!view().pending) await send({ type: 'act', command: nextMove() });
    },
    view,
    send,
    act,
    async playAtRandom(actions: number): Promise<void> {
      for (let played = 0; played < actions; played++) await act(randomCommand(game, view().state, die));
    },
    campaign: async (): Promise<Campaign> => JSON.parse(JSON.stringify(await readCampaign(store, id))),
  };
}
