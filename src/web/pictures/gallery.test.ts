import { resolveObjectURL } from 'node:buffer';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Connection, Link } from '../../table/connection.ts';
import { observable } from '../app/observable.ts';
import { Gallery } from './gallery.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const link = observable<Link>({ status: 'online', view: undefined });
  const picture = vi.fn<Connection['picture']>(async (id) => new Blob([id]));
  const gallery = new Gallery({ current: link.get, subscribe: link.subscribe, picture });
  const shown = () => resolveObjectURL(gallery.urlOf('map') ?? '')?.text();
  return { link, picture, gallery, shown };
}

test('a picture is fetched once for all who show it, and released a while after the last has gone', async () => {
  const { picture, gallery, shown } = setUp();
  const [one, other] = [vi.fn<() => void>(), vi.fn<() => void>()];
  const [endOne, endOther] = [gallery.watch('map', one), gallery.watch('map', other)];
  await vi.runAllTimersAsync();
  expect([await shown(), one.mock.calls.length, other.mock.calls.length]).toEqual(['map', 1, 1]);
  const url = gallery.urlOf('map')!;
  endOne();
  endOther();
  const endAgain = gallery.watch('map', one);
  await vi.runAllTimersAsync();
  expect([await shown(), picture.mock.calls.length]).toEqual(['map', 1]);
  endAgain();
  await vi.runAllTimersAsync();
  expect([gallery.urlOf('map'), resolveObjectURL(url)]).toEqual([undefined, undefined]);
});

test('one that fails is tried again, ever more rarely, and not once it is unused', async () => {
  const { picture, gallery } = setUp();
  picture.mockRejectedValue(new Error('missing'));
  const end = gallery.watch('map', () => {});
  await vi.advanceTimersByTimeAsync(15_000);
  expect(picture).toHaveBeenCalledTimes(5);
  end();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(vi.getTimerCount()).toBe(0);
});

test('a request that hangs is made anew when the line comes back', async () => {
  const { link, picture, gallery, shown } = setUp();
  picture.mockReturnValueOnce(new Promise(() => {}));
  gallery.watch('map', () => {});
  link.set({ status: 'offline', view: undefined });
  link.set({ status: 'online', view: undefined });
  await vi.runAllTimersAsync();
  expect([await shown(), picture.mock.calls[0]![1].aborted]).toEqual(['map', true]);
});
