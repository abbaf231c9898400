import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADVENTURE_VERSION } from '../../src/files/adventure/format.ts';
import { planImport } from '../../src/files/adventure/plan.ts';
import { readAdventure } from '../../src/files/adventure/read.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import { openTable } from '../open-table.ts';
import { withId } from '../pictures.ts';

/** With the start of each one's SHA-256, since they are never remade. */
const FIXTURES = [
  {
    game: 'tassar',
    version: 1,
    hash: '515e19e8400b8d05',
    name: 'Möllan',
    scenes: 2,
    pictures: 6,
    newRows: 6,
  },
  {
    game: 'tristat',
    version: 1,
    hash: 'ba8040812c499794',
    name: 'Karjankutsu',
    scenes: 6,
    pictures: 0,
    newRows: 0,
  },
] as const;

test('today’s version of the adventure file has a fixture in each game', () => {
  expect(FIXTURES.filter(({ version }) => version === ADVENTURE_VERSION).map(({ game }) => game)).toEqual(
    GAME_IDS,
  );
});

test.each(FIXTURES)('an adventure for $game in version $version still imports', async (fixture) => {
  const game = await loadGame(fixture.game);
  const file = withId(readFileSync(`test/fixtures/adventure-files/${fixture.game}-${fixture.version}.zip`));
  expect(file.id.slice(0, 16)).toBe(fixture.hash);
  const parcel = await readAdventure(game, new Blob([file.bytes]));
  const { send, view } = await openTable(game);
  const {
    commands: [command, ...also],
    rows,
  } = planImport(game, view().state, parcel, JSON.stringify);
  expect(await send({ type: 'act', command, also })).toEqual({ ok: true });
  const [adventure] = view().state.adventures ?? [];
  expect(fixture).toMatchObject({
    name: adventure?.name,
    scenes: adventure?.scenes.length,
    pictures: parcel.pictures.size,
    newRows: Object.values(rows).flat().length,
  });
});
