import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { newCampaign } from '../src/files/campaign/format.ts';
import type { Request } from '../src/table/request.ts';
import { GM } from '../src/table/seat.ts';
import type { Store } from '../src/table/store.ts';
import { Table } from '../src/table/table.ts';
import type { View } from '../src/table/view.ts';
import { createTranslator } from '../src/text/translator.ts';
import { addCampaign } from '../test/campaigns.ts';
import { randomAnswers } from '../test/random-play.ts';

const die = seededDie('fixture');

function nextRequest(game: Game, { state, pending }: View): Request {
  if (pending) return { type: 'answer', answers: randomAnswers(pending.questions, die) };
  const [actor] = game.rules.acting(state);
  if (actor !== undefined)
    return { type: 'act', command: game.rules.decide(state, characterOf(state, actor)) };
  return { type: 'act', command: { do: game.rules.round(state) === null ? 'start-fight' : 'next-round' } };
}

const isMidAttack = ({ pending, recent }: View): boolean =>
  Object.keys(recent).length >= 4 && pending?.action?.command.do === 'attack';

/** Plays the game's example until an attack waits for an answer, for a fixture. Returns the campaign's id. */
export async function saveMidAttack(game: Game, store: Store): Promise<string> {
  const { text } = createTranslator('en', [await game.messages.en()]);
  const state = newState(game, game.content.example(text));
  const id = await addCampaign(store, newCampaign(game, state));
  const table = await Table.open(game, store, await store.load(id), die);
  for (let view = table.view(GM); !isMidAttack(view); view = table.view(GM)) {
    const { revision } = view;
    const reply = await table.handle(GM, {
      id: String(revision),
      revision,
      request: nextRequest(game, view),
    });
    if (!reply.ok) throw new Error(JSON.stringify(reply));
  }
  return id;
}
