import { expect, test } from 'vitest';
import { openTable } from '../../test/open-table.ts';
import { blankBoard } from '../engine/board/shapes.ts';
import { LIMITS } from '../engine/limits.ts';
import { loadGame } from '../games/index.ts';
import { GM, type Seat } from './seat.ts';

const game = await loadGame('tassar');
const PLAYER: Seat = { role: 'player', name: 'Ada', characters: [] };
const rat = { name: 'Rat', side: 'foes', sheet: game.content.templates.weak };
const sceneCalled = (id: string) => ({ id, name: id, text: `The tale of ${id}.` });
const about = (scene: string) => ({ adventure: 'tale', scene });

async function written(ids = ['mill', 'ford', 'wood', 'home']) {
  const opened = await openTable(game);
  const act = (command: object, seat?: Seat) => opened.send({ type: 'act', command: command as never }, seat);
  await act({ do: 'save-adventure', adventure: { id: 'tale', name: 'Tale', scenes: ids.map(sceneCalled) } });
  const scenes = () => opened.view().state.adventures![0]!.scenes;
  return { ...opened, act, scenes };
}

test.each([
  [{ do: 'edit-scene', ...about('mill'), changes: { notes: 'Damp' } }, 'mill ford wood home'],
  [{ do: 'move-scene', ...about('mill'), place: 4 }, 'ford wood home mill'],
  [{ do: 'move-scene', ...about('home'), place: 1 }, 'home mill ford wood'],
  [{ do: 'copy-scene', ...about('mill'), id: 'again', name: 'Again' }, 'mill again ford wood home'],
  [{ do: 'forget-scene', ...about('mill') }, 'ford wood home'],
  [{ do: 'save-scene', adventure: 'tale', scene: sceneCalled('cave') }, 'mill ford wood home cave'],
  [{ do: 'edit-adventure', adventure: 'tale', changes: { name: 'Saga' } }, 'mill ford wood home'],
])('%j journals no other scene, is the GM’s secret and can be undone', async (command, order) => {
  const { act, send, view, scenes, store, id } = await written();
  const [before, seen] = [view().state, view(PLAYER)];
  expect(await act(command, PLAYER)).toMatchObject({ ok: false });
  expect(await act(command)).toEqual({ ok: true });
  const after = view().state;
  expect(scenes().map((scene) => scene.id)).toEqual(order.split(' '));
  expect(JSON.stringify((await store.entries(id, 2, 2)).get(2))).toMatch(/^(?!.*(ford|wood)).*"redo":\[\{/);
  expect(view(PLAYER)).toEqual(seen);
  await send({ type: 'undo' });
  expect(view().state).toEqual(before);
  await send({ type: 'redo' });
  expect(view().state).toEqual(after);
});

test('two windows keep each other’s changes, and a late change to the same part is refused', async () => {
  const { table, view, scenes } = await written();
  const { revision } = view();
  const edit = (id: string, scene: string, changes: object) =>
    table.handle(GM, {
      id,
      revision,
      request: { type: 'act', command: { do: 'edit-scene', ...about(scene), changes } },
    });
  await edit('a', 'mill', { text: 'Creak.' });
  await edit('b', 'mill', { notes: 'Damp' });
  await edit('c', 'ford', { text: null });
  expect(await edit('d', 'mill', { text: 'Splash.' })).toEqual({ ok: false, reason: 'refusal.stale' });
  expect(scenes().slice(0, 2)).toEqual([
    { id: 'mill', name: 'mill', text: 'Creak.', notes: 'Damp' },
    { id: 'ford', name: 'ford' },
  ]);
});

const doors = Array.from({ length: LIMITS.doors + 1 }, () => ({
  line: [
    [0, 0],
    [1, 1],
  ],
}));

test.each([
  ['refusal.board-full.doors', { cast: [], board: { ...blankBoard(9, 9), doors } }],
  ['refusal.off-board', { cast: [{ ...rat, at: [20, 1] }], board: blankBoard(9, 9) }],
  ['refusal.cast-full', { cast: [{ ...rat, count: LIMITS.cast }, rat] }],
])('an encounter that could not start is refused with %s', async (reason, encounter) => {
  const { act, view } = await written();
  const before = view().state;
  const adventure = { id: 'new', name: 'New', scenes: [{ ...sceneCalled('cave'), encounter }] };
  expect(JSON.stringify(await act({ do: 'save-adventure', adventure }))).toContain(reason);
  expect(JSON.stringify(await act({ do: 'edit-scene', ...about('mill'), changes: { encounter } }))).toContain(
    reason,
  );
  expect(view().state).toEqual(before);
});

test('a full adventure takes no more scenes, and a deleted one no changes', async () => {
  const { act } = await written(Array.from({ length: LIMITS.scenes }, (_, at) => `s${at}`));
  expect(await act({ do: 'copy-scene', ...about('s0'), id: 'more', name: 'More' })).toMatchObject({
    reason: { key: 'refusal.adventure-full' },
  });
  const edit = { do: 'edit-scene', ...about('s0'), changes: { text: 'Late' } };
  await act({ do: 'forget-scene', ...about('s0') });
  expect(await act(edit)).toMatchObject({ reason: 'refusal.scene-gone' });
  await act({ do: 'forget-adventure', adventure: 'tale' });
  expect(await act(edit)).toMatchObject({ reason: 'refusal.no-such-adventure' });
});
