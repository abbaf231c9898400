import { expect, test } from 'vitest';
import { listOf, say, type Text, words } from '../../engine/text.ts';
import { withFoldedLists } from './folded-lists.ts';

const t = (text: Text) => (typeof text === 'object' && 'words' in text ? text.words : '');
const catching = (...names: string[]) => say('board.catches', { names: listOf(names.map(words)), count: 4 });

test('a message names a crowd once, and keeps its other values', () => {
  expect(withFoldedLists(t, catching('Rat 1', 'Rat 2', 'Rat 3', 'Tuva'))).toEqual(
    catching('Rat 1–3', 'Tuva'),
  );
});
