import { expect, test } from 'vitest';
import { playAt } from '../../../test/played-campaign.ts';
import { loadGame } from '../../games/index.ts';
import { patched } from '../../table/patch.ts';
import { type Entry, FORMAT_VERSION } from '../../table/record.ts';
import { inspect } from './inspect.ts';
import { type Migration, MIGRATIONS, type Unchecked } from './migrations.ts';
import { replay } from './replay.ts';

const table = await playAt(await loadGame('tassar'));
for (const hours of [1, 2, 4]) await table.act({ do: 'pass-time', hours });
await table.send({ type: 'undo' });
await table.playUntilWaiting();
const campaign = await table.campaign();
const record = { ...campaign, version: FORMAT_VERSION };

const signed = (story: Unchecked) => ({ ...story, author: 'Someone' });
const slower: Migration = {
  state: [(old) => ({ ...old, clock: Number(old['clock']) * 2 })],
  entry: [signed],
  pending: [signed],
};

async function upgraded(migration: Migration) {
  const inspected = await inspect(record, [migration]);
  const entries = new Map<number, unknown>(campaign.journal.map((entry) => [entry.number, entry]));
  const losses = await replay(inspected, {
    last: entries.size,
    read: async () => new Map(entries),
    write: async (written) => written.forEach((entry, number) => entries.set(number, entry)),
  });
  return { ...inspected.head, journal: [...entries.values()] as Entry[], losses };
}

test('there is a migration for every version before today’s', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test('a migration reaches the state, the waiting action and the journal, so that undo and redo still work', async () => {
  const { state, journal, pending, losses } = await upgraded(slower);
  const clockAfter = (patch: Entry['undo']) => patched(state, patch!).clock;
  expect([[], journal[1]!.undo, journal[2]!.redo].map(clockAfter)).toEqual([360, 120, 840]);
  expect([pending, ...journal].map((story) => story?.author)).toEqual(Array(4).fill('Someone'));
  expect(journal.map(({ at }) => at)).toEqual(campaign.journal.map(({ at }) => at));
  expect(losses).toEqual({ damaged: 0, undoEnds: 0 });
});

test('where a migration can’t take an earlier state, the log is kept and undo ends', async () => {
  const picky = (old: Unchecked) => {
    if (old['clock'] === 0) throw new Error('a bug');
    return old;
  };
  const { journal, losses } = await upgraded({ state: [picky], entry: [], pending: [] });
  expect(losses).toEqual({ damaged: 0, undoEnds: 1 });
  expect(journal.map(({ undo }) => undo !== null)).toEqual([false, true, true]);
  expect(journal.map(({ events }) => events)).toEqual(campaign.journal.map(({ events }) => events));
});

test('what a migration gives is checked', async () => {
  const wrong: Migration = { ...slower, state: [(old) => ({ ...old, clock: 'noon' })] };
  await expect(inspect(record, [wrong])).rejects.toMatchObject({ part: 'state › clock' });
});
