import { copyFileSync, readFileSync } from 'node:fs';
import { BlobReader, TextWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core.js';
import { applyPatch } from 'fast-json-patch/commonjs/core.js';
import { describe, expect, test } from 'vitest';
import { seededDie } from '../src/engine/random.ts';
import { loadGame } from '../src/games/index.ts';
import { databasePath } from '../src/server/storage/paths.ts';
import type { Connection } from '../src/table/connection.ts';
import { eventLines } from '../src/text/narrate.ts';
import { namesIn } from '../src/text/translator.ts';
import { browserHome } from '../src/web/offline/browser-home.ts';
import { fillBrowser, readDump, tab } from './browser-dump.ts';
import { EVENING_PICTURES } from './evening-fixture.ts';
import { call, randomRequest, viewOf } from './live/client.ts';
import { guest, testServer } from './live/evening.ts';
import { scratchFolder } from './live/scratch.ts';
import { strictTranslators } from './translators.ts';

const FOLDER = 'test/fixtures/evening';

const zipOf = (game: string) => new Blob([readFileSync(`${FOLDER}/${game}-evening-v2.zip`)]);

/** The file's plain data, which none of our code has read. */
async function savedIn(zip: Blob) {
  const entries = await new ZipReader(new BlobReader(zip)).getEntries();
  const entry = entries.find(({ filename }) => filename === 'campaign.json')!;
  return JSON.parse(await entry.getData(new TextWriter()));
}

async function releaseTwoServer() {
  const data = scratchFolder();
  copyFileSync(`${FOLDER}/tables-2-campaigns-2-evening.sqlite`, databasePath(data));
  return testServer({ data });
}

/** The pictures that can be fetched, and come byte for byte. */
async function picturesBy(fetched: (id: string) => Promise<Blob | Response>) {
  const names = [];
  for (const [name, { id, bytes }] of Object.entries(EVENING_PICTURES))
    if (Buffer.from(await (await fetched(id)).arrayBuffer()).equals(bytes)) names.push(name);
  return names;
}

type Opened = { gm: Connection; pictures: string[] };

const inBrowser = async (id: string): Promise<Opened> => ({
  gm: await tab(id),
  pictures: await picturesBy((picture) => browserHome().picture(id, picture, AbortSignal.timeout(60_000))),
});

const HOMES: Record<string, (game: string) => Promise<Opened>> = {
  async database(game) {
    const { url } = await releaseTwoServer();
    const { campaign } = viewOf(await guest(url, { token: `seat-${game}` }));
    return {
      gm: await guest(url, { campaign }),
      pictures: await picturesBy((id) => call(url, `campaigns/${campaign}/pictures/${id}`)),
    };
  },
  async 'browser storage'(game) {
    await fillBrowser(readDump(`${FOLDER}/layout-3-campaigns-2-evening.json`));
    return inBrowser((await browserHome().list()).find((each) => each.game === game)!.id);
  },
  async 'exported file'(game) {
    await fillBrowser({ name: 'rollunder', version: 1, stores: [] });
    const imported = await browserHome().add(zipOf(game));
    expect(imported).toMatchObject({ damaged: 0, undoEnds: 0 });
    return inBrowser(imported.id);
  },
};

describe.each(['tassar', 'tristat'])('release 2’s evening of %s', async (id) => {
  const [game, old] = await Promise.all([loadGame(id), savedIn(zipOf(id))]);

  test('has a board, an adventure and an attack under way', () => {
    expect(old).toMatchObject({
      state: {
        board: { picture: EVENING_PICTURES.board.id },
        bookmark: { adventure: 'mill', scene: 'ford' },
      },
      pending: { action: { command: { do: 'attack' } } },
    });
  });

  test.each(Object.keys(HOMES))('opens from its %s with its pictures, plays on, and undoes', async (home) => {
    const { gm, pictures } = await HOMES[home]!(id);
    const view = () => gm.current().view!;
    expect(pictures).toEqual(Object.keys(EVENING_PICTURES));
    expect(view().pending?.questions).toEqual(old.pending.questions);
    const die = seededDie(1);
    while (!view().recent[old.cursor + 2])
      expect(await gm.send(randomRequest(game, view(), die))).toEqual({ ok: true });
    for (let left = 2; left > 0; left--) await gm.send({ type: 'undo' });

    const state = structuredClone(old.state);
    for (const { undo, events } of old.journal.toReversed()) {
      // Later formats may add fields. All that the group did must stay.
      const { changes, ...rest } = state;
      expect(view().state).toMatchObject(rest);
      for (const [row, { cells }] of Object.entries<{ cells: object }>(changes.tables.powers))
        expect(view().state.tables.powers.find((each) => each.id === row)).toMatchObject(cells);
      expect(Object.values(view().recent).at(-1)!.events).toEqual(events);
      expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
      applyPatch(state, structuredClone(undo));
    }
    expect(await gm.send({ type: 'undo' })).toMatchObject({ reason: 'refusal.nothing-to-undo' });
  });

  test('gives its seat the pictures that players have been shown, and no others', async () => {
    const { url, lan } = await releaseTwoServer();
    const { campaign } = viewOf(await guest(url, { token: `seat-${id}` }));
    await (await guest(url, { campaign })).changeSeating({ do: 'invite' });
    const asSeat = (picture: string) => call(lan, `campaigns/${campaign}/pictures/${picture}`, `seat-${id}`);
    expect(await picturesBy(asSeat)).toEqual(['handout', 'board', 'hero']);
  });

  test('reads in each language', async () => {
    for (const t of await strictTranslators(game))
      for (const { events, cast } of old.journal)
        for (const event of events) expect(eventLines(t, event, namesIn(cast))).not.toEqual([]);
  });
});
