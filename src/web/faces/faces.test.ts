import { expect, test } from 'vitest';
import { exampleState } from '../../../test/open-table.ts';
import { png } from '../../../test/pictures.ts';
import { writeCharacters } from '../../files/characters/write.ts';
import { loadGame } from '../../games/index.ts';
import { editsTo, withSheet } from '../cast/editor/edits.ts';
import { anotherLike, asEntry } from '../cast/recruits.ts';
import { keptOn, middleOf, turnedOnce } from './crop.ts';
import { facesForStars } from './stars.ts';

const game = await loadGame('tassar');
const state = exampleState(game);
const table = { game, state, isGm: false };
const mouse = state.cast[0]!;
const { id: photo } = png([1]);
const drawn = { ...mouse, photo };

test('in the editor a portrait follows the species until another is chosen', () => {
  const sheet = { ...mouse.sheet, species: 'mole' };
  expect(withSheet(table, mouse, sheet)).toEqual({ sheet, emblem: 'mole' });
  expect(withSheet(table, { ...mouse, emblem: 'grandma-mouse' }, sheet)).toEqual({ sheet });
});

test('saving says that a photo is gone, and nothing of one that stays', () => {
  expect(editsTo(table, drawn, mouse).profile).toEqual({ photo: null });
  expect(editsTo(table, drawn, { ...drawn, colour: 'pink' }).profile).toEqual({ colour: 'pink' });
  expect(editsTo(table, mouse, { ...mouse, photo: undefined }).profile).toBeUndefined();
});

test('a copy and the bestiary keep a photo, and a file of characters leaves it behind', async () => {
  expect(asEntry(anotherLike(drawn, state.cast), []).photo).toBe(photo);
  for (const format of ['yaml', 'csv'] as const) {
    const written = (hero: typeof mouse) =>
      writeCharacters(game, state, { format, cast: [hero], language: 'en' });
    expect(await written(drawn)).toBe(await written(mouse));
  }
});

test('a crop stays on the picture however it is turned, or has all of it in the middle', () => {
  const size = { width: 400, height: 200 };
  const right = keptOn(size, { ...middleOf(size), x: 999, y: 999 });
  expect(right).toEqual({ x: 100, y: 0, side: 200, turns: 0 });
  expect(keptOn(size, turnedOnce(right))).toMatchObject({ y: 100, turns: 1 });
  expect(keptOn(size, { ...right, side: 400 })).toMatchObject({ x: 0, y: 0 });
});

test('heroes who are stars are offered their species’ portraits, and nobody else is touched', () => {
  const [hero] = state.cast;
  const star = { ...hero!, emblem: 'star', sheet: { ...hero!.sheet, species: 'mole' } } as const;
  const cast = [
    { ...star, id: 'old' },
    { ...star, id: 'drawn', photo: 'a'.repeat(64) },
    { ...star, id: 'foe', side: 'foes' },
    { ...star, id: 'king', emblem: 'crown' },
  ] as const;
  expect(facesForStars(game, { ...state, cast: [...cast] })).toEqual([
    { do: 'edit', who: 'old', profile: { emblem: 'mole' } },
  ]);
});
