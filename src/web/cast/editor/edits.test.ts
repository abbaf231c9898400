import { expect, test } from 'vitest';
import { exampleState } from '../../../../test/open-table.ts';
import { loadGame } from '../../../games/index.ts';
import { merge } from '../../drafts/merge.ts';
import { editsTo } from './edits.ts';

const game = await loadGame('tristat');
const state = exampleState(game);
const hero = (more: object, sheet: object) => ({
  ...state.cast[0]!,
  ...more,
  sheet: { ...state.cast[0]!.sheet, ...sheet },
});

test('saving keeps an item that was used and points that were spent while the editor was open', () => {
  const opened = hero({ items: [{ name: 'Flare', count: 2 }] }, { points: 9, soul: 4 });
  const typed = hero({ items: [{ name: 'Flare', count: 2 }] }, { points: 12, soul: 4, background: 'A vet' });
  const now = hero({ items: [{ name: 'Flare', count: 1 }] }, { points: 1, soul: 5 });
  const { value, clashes } = merge(opened, typed, now);
  expect(clashes).toEqual([]);
  expect(editsTo({ game, state, isGm: true }, now, value)).toEqual({
    changes: { points: 4, background: 'A vet' },
    isCut: false,
  });
});

test('a player who has lost the permission still saves their notes', () => {
  const typed = hero({ name: 'Other', ownNotes: 'Hi' }, { body: 12 });
  expect(editsTo({ game, state, isGm: false }, hero({}, {}), typed)).toEqual({
    profile: { ownNotes: 'Hi' },
    isCut: true,
  });
});
