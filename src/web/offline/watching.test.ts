import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tab } from '../../../test/browser-dump.ts';
import { exampleState } from '../../../test/open-table.ts';
import { illustrated, PICTURES } from '../../../test/pictures.ts';
import { newCampaign, writeCampaignFile } from '../../files/campaign/format.ts';
import { loadGame } from '../../games/index.ts';
import * as driving from '../../table/drive.ts';
import { VIEWER } from '../../table/seat.ts';
import { browserHome } from './browser-home.ts';
import { browserStore } from './browser-store.ts';

const game = await loadGame('tassar');

async function watching(id: string) {
  const stage = browserHome().watch(id);
  onTestFinished(() => stage.close());
  await vi.waitFor(() => expect(stage.current().status).toBe('online'), { timeout: 20_000 });
  return stage;
}

test('a second window follows the GM’s as a viewer, changes nothing, and leaves the foes’ run to it', async () => {
  const drive = vi.spyOn(driving, 'drive');
  const file = writeCampaignFile(newCampaign(game, { ...exampleState(game), notes: 'SECRET' }));
  const { id } = await browserHome().add(new Blob([file]));
  const stage = await watching(id);
  expect(drive).not.toHaveBeenCalled();
  const gm = await tab(id);
  expect(drive).toHaveBeenCalledOnce();
  await gm.send({ type: 'act', command: { do: 'note', text: 'SECRET' }, secret: true });
  await gm.send({ type: 'act', command: { do: 'note', text: 'Told' } });
  await vi.waitFor(() => expect(JSON.stringify(stage.current().view)).toContain('Told'));
  expect(stage.current().view!.seat).toEqual(VIEWER);
  expect(JSON.stringify([stage.current().view, await stage.page(9)])).not.toContain('SECRET');
  expect(await stage.send({ type: 'undo' })).toMatchObject({ ok: false });
});

test('a second window gets only the pictures that its view holds', async () => {
  const { id } = await illustrated(game, browserStore());
  const stage = await watching(id);
  const { signal } = new AbortController();
  const given = [];
  for (const [name, picture] of Object.entries(PICTURES))
    if (await stage.picture(picture.id, signal).catch(() => undefined)) given.push(name);
  expect(given).toEqual(['shown']);
});
