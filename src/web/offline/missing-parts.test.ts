import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const reload = vi.fn();
const fetch = vi.fn<() => Promise<Response>>();

beforeEach(() => {
  reload.mockClear();
  vi.useFakeTimers();
  const page = { fetch, location: { reload }, document: { baseURI: 'http://127.0.0.1/' } };
  for (const [name, value] of Object.entries({ ...page, navigator: { languages: [] } }))
    vi.stubGlobal(name, value);
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const reloadWhenInReach = async () => (await import('./missing-parts.ts')).reloadWhenInReach();

test('a screen that was not fetched is reloaded when the host is back, and not before', async () => {
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  await reloadWhenInReach();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(reload).not.toHaveBeenCalled();
  fetch.mockResolvedValue(new Response());
  await vi.advanceTimersByTimeAsync(3000);
  expect(reload).toHaveBeenCalledOnce();
});

test('a page that has just loaded is left alone, and so is one whose user has gone elsewhere', async () => {
  fetch.mockResolvedValue(new Response());
  const callOff = await reloadWhenInReach();
  await vi.advanceTimersByTimeAsync(15_000);
  callOff();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(reload).not.toHaveBeenCalled();
});
