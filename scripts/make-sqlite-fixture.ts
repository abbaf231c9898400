// Saves a campaign of each game in the middle of an attack, in today's format, for the test that old data opens.
// Run it when a format's version rises. A fixture of a released version is never made again.
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { isHero } from '../src/engine/state.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { Passes } from '../src/server/passes.ts';
import { copyDatabase } from '../src/server/storage/backups.ts';
import { openDataFolder } from '../src/server/storage/data-folder.ts';
import { FORMATS } from '../src/server/storage/schema.ts';
import { sqliteStore } from '../src/server/storage/sqlite-store.ts';
import type { Request } from '../src/table/request.ts';
import { GM } from '../src/table/seat.ts';
import { addCampaign, type Store } from '../src/table/store.ts';
import { Table } from '../src/table/table.ts';
import type { View } from '../src/table/view.ts';
import { createTranslator } from '../src/text/translator.ts';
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

async function save(game: Game, store: Store, passes: Passes): Promise<void> {
  const { text } = createTranslator('en', [await game.messages.en()]);
  const state = newState(game, game.content.example(text));
  const id = await addCampaign(store, { state, pending: null, cursor: 0, journal: [] });
  const record = await store.load(id);
  if (!record) throw new Error('The campaign was not saved');
  const table = await Table.open(game, store, record, die);
  for (let view = table.view(GM); !isMidAttack(view); view = table.view(GM)) {
    const { revision } = view;
    const reply = await table.handle(GM, {
      id: String(revision),
      revision,
      request: nextRequest(game, view),
    });
    if (!reply.ok) throw new Error(JSON.stringify(reply));
  }
  const characters = state.cast.filter(isHero).map((hero) => hero.id);
  const seat = { id: 'seat', name: 'Player', characters, token: `seat-${game.id}` };
  passes.save(id, { invitation: `invitation-${game.id}`, tv: `tv-${game.id}`, seats: [seat] });
}

const path = `test/fixtures/sqlite/tables-${FORMATS.steps.length}-campaigns-${FORMATS.campaignVersion}.sqlite`;
if (existsSync(path)) throw new Error(`${path} exists`);
mkdirSync('test/fixtures/sqlite', { recursive: true });
const folder = mkdtempSync(join(tmpdir(), 'rollunder-'));
const { db, close } = openDataFolder(folder);
const passes = new Passes(db);
for (const id of GAME_IDS) await save(await loadGame(id), sqliteStore(db), passes);
copyDatabase(db, path, `${path}.partial`);
close();
rmSync(folder, { recursive: true });
console.log(path);
