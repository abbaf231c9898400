import { copyFileSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { rollunder } from '../../../test/command-line.ts';
import { scratchFolder } from '../../../test/live/scratch.ts';
import { illustrated, IN_USE, PICTURES, picturesKept, png } from '../../../test/pictures.ts';
import { addPicture } from '../../files/pictures/keeping.ts';
import { loadGame } from '../../games/index.ts';
import { backUp, backUpInBackground, listBackups, pictureFolder } from './backups.ts';
import { openDataFolder, readStore } from './data-folder.ts';
import { databasePath } from './paths.ts';
import { restore } from './restore.ts';
import { hasPictures } from './schema.ts';
import { sqliteStore } from './sqlite-store.ts';
import { review, tend } from './upkeep.ts';

const game = await loadGame('tassar');
const ALL = [...IN_USE, 'unused'];

function open(folder = scratchFolder()) {
  const { db, close } = openDataFolder(folder);
  onTestFinished(close);
  return { folder, db, close, store: sqliteStore(db) };
}

async function campaign() {
  const opened = open();
  return { ...opened, ...(await illustrated(game, opened.store)) };
}

const keptIn = (folder: string, id: string) => readStore(folder, (store) => picturesKept(store, id));

test.each(['tables-1-campaigns-1', 'tables-1-campaigns-2'])(
  '%s is backed up, and then takes pictures',
  async (name) => {
    const folder = scratchFolder();
    copyFileSync(`test/fixtures/sqlite/${name}.sqlite`, databasePath(folder));
    const [id] = await readStore(folder, (store) => store.ids());
    expect(await keptIn(folder, id!)).toEqual([]);
    const { store } = open(folder);
    await addPicture(store, id!, PICTURES.shown.id, PICTURES.shown.bytes);
    expect(await picturesKept(store, id!)).toEqual(['shown']);
    expect(listBackups(folder).map((backup) => backup.name)).toEqual([
      expect.stringContaining('before-migration'),
    ]);
  },
);

test('backups share one copy of each picture, which goes when the last that lists it does', async () => {
  const { folder, db, store, id } = await campaign();
  const heavy = png(new Uint8Array(500_000), 1000, 500);
  await addPicture(store, id, heavy.id, heavy.bytes);
  let hour = 0;
  const backUpTimes = async (count: number) => {
    for (let left = count; left > 0; left--) backUp(db, folder, 'routine', new Date(2030, 0, 1, hour++));
    await review(db, folder);
  };
  await backUpInBackground(db, folder, 'routine');
  await backUpTimes(1);
  for (const { path } of listBackups(folder))
    expect(statSync(path).size).toBeLessThan(heavy.bytes.length / 2);
  await store.remove(id);
  await backUpTimes(7);
  expect(readdirSync(pictureFolder(folder))).toHaveLength(5);
  await backUpTimes(1);
  expect(readdirSync(pictureFolder(folder))).toEqual([]);
});

test('the review after a backup clears away an old picture that was never used', async () => {
  const { folder, db, store, id } = await campaign();
  for (const picture of Object.values(PICTURES)) await store.pictures.want(id, picture.id, 0);
  await review(db, folder);
  expect(await picturesKept(store, id)).toEqual(IN_USE);
});

test('a restore brings pictures back, also in another folder, and can itself be undone', async () => {
  const { folder, db, close, id } = await campaign();
  const blank = open();
  const empty = backUp(blank.db, blank.folder, 'routine');
  const backup = backUp(db, folder, 'routine');
  close();
  const { kept } = await restore(folder, empty);
  expect(await keptIn(folder, id)).toEqual([]);
  expect((await restore(folder, kept!)).missingPictures).toBe(0);
  expect(await keptIn(folder, id)).toEqual(ALL);
  const elsewhere = scratchFolder();
  await restore(elsewhere, backup);
  expect(await keptIn(elsewhere, id)).toEqual(ALL);
});

test('a backup that is put in place by hand gets its pictures when the server starts', async () => {
  const { folder, db, close, id } = await campaign();
  const [backup, other] = [backUp(db, folder, 'routine'), scratchFolder()];
  close();
  cpSync(join(folder, 'backups'), join(other, 'backups'), { recursive: true });
  copyFileSync(backup, databasePath(other));
  const started = open(other);
  await tend(started.db, other);
  expect(await picturesKept(started.store, id)).toEqual(ALL);
});

test('a backup whose picture is damaged is restored without it, and the GM is told', async () => {
  const { folder, db, close, id } = await campaign();
  const [backup, elsewhere] = [backUp(db, folder, 'routine'), scratchFolder()];
  close();
  writeFileSync(join(pictureFolder(folder), PICTURES.shown.id), 'rubbish');
  expect(await rollunder('restore', backup, '--data', elsewhere)).toMatchObject({
    code: 0,
    err: expect.stringContaining('One picture was not found'),
  });
  expect(await keptIn(elsewhere, id)).toEqual(['missing', 'replaced', 'undone', 'unused']);
});

test('the command line exports a zip, from a backup too, and imports and retells it', async () => {
  const { folder, db, id } = await campaign();
  backUp(db, folder, 'routine');
  const [elsewhere, files] = [scratchFolder(), scratchFolder()];
  const [zip, misnamed] = [join(files, 'mill.zip'), join(files, 'mill.json')];
  const exported = (...flags: string[]) => rollunder('export', id, '--data', folder, ...flags);
  expect(await exported()).toEqual({ code: 2, out: '', err: expect.stringContaining('Save it with --out') });
  expect(JSON.parse((await exported('--no-pictures')).out).state.board.picture).toBe(PICTURES.shown.id);
  expect((await exported('--out', zip)).code).toBe(0);
  expect((await exported('--backup', '--out', misnamed)).err).toContain('mill.json is a zip');
  expect(readFileSync(misnamed)).toEqual(readFileSync(zip));

  const imported = JSON.parse((await rollunder('import', zip, '--json', '--data', elsewhere)).out);
  expect(await keptIn(elsewhere, imported.id)).toEqual(IN_USE);
  expect(await rollunder('recap', zip)).toEqual(await rollunder('recap', id, '--data', folder));
});

/** Overwrites the page that holds this text. */
function spoil(path: string, text: string) {
  const file = readFileSync(path);
  const page = Math.floor(file.indexOf(text) / 4096) * 4096;
  writeFileSync(path, file.fill(0xff, page, page + 4096));
}

test('a damaged page doesn’t keep release 1’s database from getting its table of pictures', async () => {
  const folder = scratchFolder();
  copyFileSync('test/fixtures/sqlite/tables-1-campaigns-1.sqlite', databasePath(folder));
  spoil(databasePath(folder), '{"number":1,');
  const { db, store } = open(folder);
  expect(() => db.column('SELECT sum(length(entry)) FROM entries')).toThrow('malformed');
  expect([hasPictures(db), (await store.ids()).length, listBackups(folder).length]).toEqual([true, 2, 1]);
});

test('a damaged page of a picture costs that picture alone, and its campaign can be backed up and deleted', async () => {
  const { folder, store, close, id } = await campaign();
  const heavy = png(Buffer.alloc(40_000).fill('spoil me', 20_000, 20_100), 200, 200);
  await addPicture(store, id, heavy.id, heavy.bytes);
  close();
  spoil(databasePath(folder), 'spoil mespoil me');
  const { db, store: damaged } = open(folder);
  expect(await picturesKept(damaged, id)).toEqual(['missing', ...ALL]);
  await backUpInBackground(db, folder, 'routine');
  const elsewhere = scratchFolder();
  expect((await restore(elsewhere, listBackups(folder)[0]!.path)).missingPictures).toBe(1);
  await damaged.remove(id);
  await tend(db, folder);
  expect([await damaged.ids(), await picturesKept(damaged, id)]).toEqual([[], ['missing']]);
});
