import type { Game } from '../src/engine/game.ts';
import { seededDie } from '../src/engine/random.ts';
import type { State } from '../src/engine/state.ts';
import type { Campaign } from '../src/table/record.ts';
import type { Request } from '../src/table/request.ts';
import { readCampaign } from '../src/table/store.ts';
import { openTable } from './open-table.ts';
import { randomAnswers, randomCommand } from './random-play.ts';

/** A table to fill a journal at, by hand or at random. A refusal throws. */
export async function playAt(game: Game, state?: State, seed = 1) {
  const table = await openTable(game, state, seed);
  const die = seededDie(seed, 1);
  async function send(request: Request): Promise<void> {
    const reply = await table.send(request);
    if (!reply.ok) throw new Error(`Refused: ${JSON.stringify([request, reply])}`);
  }
  async function finish(): Promise<void> {
    for (let { pending } = table.view(); pending; { pending } = table.view())
      await send({ type: 'answer', answers: randomAnswers(pending.questions, die) });
  }
  async function act(command: { do: string; [field: string]: unknown }): Promise<void> {
    await send({ type: 'act', command });
    await finish();
  }
  return {
    view: table.view,
    send,
    act,
    async playAtRandom(actions: number): Promise<void> {
      for (let played = 0; played < actions; played++) await act(randomCommand(game, table.view().state, die));
    },
    campaign: async (): Promise<Campaign> => JSON.parse(JSON.stringify(await readCampaign(table.store, table.id))),
  };
}
