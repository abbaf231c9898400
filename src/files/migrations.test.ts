import { expect, test } from 'vitest';
import { playAt } from '../../test/played-campaign.ts';
import type { State } from '../engine/state.ts';
import { loadGame } from '../games/index.ts';
import { patched } from '../table/journal.ts';
import { FORMAT_VERSION } from '../table/record.ts';
import { type Migration, upgradeCampaign } from './migrations.ts';
import { BadInput } from './problem.ts';

const table = await playAt(await loadGame('tassar'));
for (const hours of [1, 2, 4]) await table.act({ do: 'pass-time', hours });
await table.send({ type: 'undo' });
await table.playUntilWaiting();
const campaign = await table.campaign();

const PRETENDED: Migration[] = [
  { state: ({ clock, ...rest }) => ({ ...rest, time: { seconds: clock * 60 } }) as unknown as State },
  { story: (story) => ({ ...story, author: 'Someone' }) },
];

test('there is a migration for every version before today’s', () => {
  expect(upgradeCampaign(campaign, FORMAT_VERSION)).toBe(campaign);
  expect(() => upgradeCampaign(campaign, FORMAT_VERSION + 1)).toThrow(BadInput);
});

test('a migration reaches the state, the waiting action and the journal, so that undo and redo still work', () => {
  const { state, journal, pending } = upgradeCampaign(campaign, 1, PRETENDED);
  const timeAfter = (patch: Parameters<typeof patched>[1]) =>
    (patched(state, patch) as unknown as { time: object }).time;
  expect(state).not.toHaveProperty('clock');
  expect([[], journal[1]!.undo, journal[2]!.redo].map(timeAfter)).toEqual(
    [3, 1, 7].map((hours) => ({ seconds: hours * 3600 })),
  );
  expect([pending, ...journal].map((story) => story?.author)).toEqual(Array(4).fill('Someone'));
  expect(journal.map(({ at }) => at)).toEqual(campaign.journal.map(({ at }) => at));
});

test('only the migrations after the stored version run', () => {
  expect(upgradeCampaign(campaign, 2, PRETENDED)).toMatchObject({
    state: { clock: 180 },
    pending: { author: 'Someone' },
  });
});
