import { expect, test } from 'vitest';
import { SheetMemo } from './sheet-memo.ts';

test('a memo is no part of its sheet, and no copy has it', () => {
  const sheet = { strength: 7 };
  SheetMemo.keep(sheet, 'derived');
  expect(SheetMemo.on(sheet)).toBe('derived');
  expect(sheet).toStrictEqual({ strength: 7 });
  expect([{ ...sheet }, structuredClone(sheet)].map((copy) => SheetMemo.on(copy))).toEqual([
    undefined,
    undefined,
  ]);
});

test('a sheet keeps its latest memo, whether it was frozen before the first or after', () => {
  const [early, late] = [Object.freeze({}), {}];
  for (const sheet of [early, late]) {
    SheetMemo.keep(sheet, 'first');
    SheetMemo.keep(Object.freeze(sheet), 'second');
    expect(SheetMemo.on(sheet)).toBe('second');
  }
});
