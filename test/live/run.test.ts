import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { newState } from '../../src/engine/new-state.ts';
import { newCampaign, writeCampaignFile } from '../../src/files/campaign/format.ts';
import { loadGame } from '../../src/games/index.ts';
import { browserHome } from '../../src/web/offline/browser-home.ts';
import { tab } from '../browser-dump.ts';
import { call, until, viewOf } from './client.ts';
import { evening, guest, testServer } from './evening.ts';

// The foes' run in each home of a campaign, by the real clock.

const game = await loadGame('tassar');
const { tough, weak } = game.content.templates;
const begun = newState(game, {
  cast: [
    { id: 'ox', name: 'Ox', side: 'allies', rolls: 'app', sheet: { ...tough, toughness: 30 } },
    { name: 'Rat', side: 'foes', count: 3, sheet: { ...weak, toughness: 30 } },
  ],
});
const state = { ...begun, settings: { ...begun.settings, gentle: false, pace: 'quick' as const } };
const START = { type: 'act', command: { do: 'start-fight' } } as const;
const RUN = { type: 'run', on: true } as const;

const isOver = (view) => view?.run.streak > 0 && game.rules.acting(view.state).length === 0;
const actors = ({ journal }) => journal.flatMap(({ action }) => action.command.by ?? []).toSorted();
const EACH_ONCE = state.cast.map(({ id }) => id).toSorted();

test('a run on the server goes on after a restart, once someone is back', async () => {
  const { server, campaign, gm } = await evening(game, state);
  await gm.send(START);
  await gm.send(RUN);
  expect(viewOf(gm).run).toMatchObject({ status: 'playing', streak: 1 });
  gm.close();
  server.close();
  const again = await testServer({ data: server.data });
  await until(await guest(again.url, { campaign }), ({ view }) => isOver(view));
  expect(actors(await (await call(again.url, `campaigns/${campaign}`)).json())).toEqual(EACH_ONCE);
});

test('with two tabs open in a browser, each foe acts once and both tabs see it', async () => {
  const { id } = await browserHome().add(new Blob([writeCampaignFile(newCampaign(game, state))]));
  const tabs = [await tab(id), await tab(id)];
  await tabs[0]!.send(START);
  await tabs[0]!.send(RUN);
  const views = () => tabs.map((each) => each.current().view!);
  await vi.waitUntil(() => views().every(isOver), { timeout: 20_000 });
  expect(actors(await browserHome().read(id))).toEqual(EACH_ONCE);
  expect(views().map(({ run }) => run!.halted)).toEqual([null, null]);
});
