import { expect, test, vi } from 'vitest';
import { openTable } from '../../../../test/open-table.ts';
import type { AdventureScene } from '../../../engine/adventures/types.ts';
import { randomId } from '../../../engine/random.ts';
import { loadGame } from '../../../games/index.ts';
import { GM } from '../../../table/seat.ts';

// The drafts listen to the browser's other windows.
vi.stubGlobal('addEventListener', () => {});
const { allSent, selfSavers, sendDraft } = await import('../../drafts/outbox.ts');
const { draftKey, keep, keptAt } = await import('../../drafts/store.ts');
const { sendLeftovers, toScene } = await import('./destinations.ts');
vi.unstubAllGlobals();

const game = await loadGame('tassar');
const mill = { id: 'mill', name: 'The mill', text: 'Creak.' };
const ford = { id: 'ford', name: 'The ford', text: 'Splash.' };
const tale = { id: 'tale', name: 'Tale', scenes: [mill, ford] };

/** Its requests wait for `line`, and say what was seen when they were made, as a socket's do. */
async function atDesk(line?: Promise<void>) {
  const { table, view, send } = await openTable(game);
  await send({ type: 'act', command: { do: 'save-adventure', adventure: tale } });
  const campaign = randomId();
  const desk: Parameters<typeof toScene>[0] = {
    now: () => view().state,
    async act(command) {
      const asked = { id: randomId(), revision: view().revision, request: { type: 'act', command } } as const;
      await line;
      return (await table.handle(GM, asked)).ok;
    },
  };
  const keyOf = (scene: AdventureScene) => draftKey(campaign, toScene(desk, tale, scene).form);
  return {
    desk,
    campaign,
    send,
    texts: () => view().state.adventures![0]!.scenes.map(({ text }) => text),
    draftOf: (scene: AdventureScene) => keptAt(keyOf(scene)),
    type: (scene: AdventureScene, text: string) =>
      keep(keyOf(scene), { ...keptAt(keyOf(scene)), base: scene, value: { ...scene, text } }),
    save: (scene: AdventureScene) => sendDraft(keyOf(scene), toScene(desk, tale, scene)),
  };
}

test('a scene that is left, opened and written on again while the server is away is saved whole', async () => {
  let reconnect!: () => void;
  const { type, save, texts, draftOf } = await atDesk(new Promise((resolve) => (reconnect = resolve)));
  type(mill, 'Creak, creak.');
  const first = save(mill);
  type(mill, 'Creak, creak, crash.');
  const second = save(mill);
  reconnect();
  expect(await Promise.all([first, second])).toEqual([true, true]);
  expect(texts()).toEqual(['Creak, creak, crash.', 'Splash.']);
  expect(draftOf(mill)).toBeUndefined();
});

test('an undo that waits for what is being typed takes back just that', async () => {
  const { type, save, send, texts } = await atDesk();
  const saver = () => void save(mill);
  selfSavers.add(saver);
  type(mill, 'Oops.');
  await allSent().finally(() => selfSavers.delete(saver));
  expect(texts()).toEqual(['Oops.', 'Splash.']);
  await send({ type: 'undo' });
  expect(texts()).toEqual(['Creak.', 'Splash.']);
});

test('what never got to the table is sent later, unless it would replace what was written since', async () => {
  const { desk, campaign, type, send, texts, draftOf } = await atDesk();
  type(mill, 'The wheel is still.');
  type(ford, 'The water is low.');
  const changes = { text: 'The water is high.' };
  await send({ type: 'act', command: { do: 'edit-scene', adventure: 'tale', scene: 'ford', changes } });
  expect(await sendLeftovers(desk, campaign)).toEqual(['The ford']);
  expect(texts()).toEqual(['The wheel is still.', 'The water is high.']);
  expect(draftOf(ford)?.value).toMatchObject({ text: 'The water is low.' });
});
