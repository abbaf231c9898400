import { describe, expect, it } from 'vitest';
import { ListMemo, Memo } from './memo.ts';

describe('a memo', () => {
  it("works a thing out once, and never gives another question's answer", () => {
    const memo = new Memo<number>();
    expect([1, 2].map((answer) => memo.recall([0, 0], () => answer))).toEqual([1, 1]);
    const questions = Array.from({ length: 50_000 }, (_, n) => n / 1e4);
    expect(questions.filter((n) => memo.recall([1, n], () => n) !== n)).toEqual([]);
  });

  it('reads on in a list from where it left off, and makes a whole one no more', () => {
    const memo = new ListMemo<number>();
    let made = 0;
    const list = () => (made++, [1, 2, 3]);
    const firstFrom = (least: number) =>
      memo.firstOf([0], list, (item) => (item >= least ? item : undefined));
    expect([2, 1, 3, 4, 5, 2].map(firstFrom)).toEqual([2, 1, 3, undefined, undefined, 2]);
    expect(made).toBe(3);
  });
});
