import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import type { State } from '../../engine/state.ts';
import { ask } from './ask.ts';

afterEach(() => void vi.unstubAllGlobals());

test('after a worker that could not be fetched, the next query gets a new one, which is sent the state', async () => {
  let started = 0;
  vi.stubGlobal('Worker', function start() {
    const { port1, port2 } = new MessageChannel();
    if (started++ === 0) setTimeout(() => port1.dispatchEvent(new Event('error')));
    else expose({ odds: (_command: unknown, _known: unknown, state?: State) => state?.name }, port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  });
  const state = { name: 'Tonight' } as State;
  const query = () => ask(state, '{}', new AbortController().signal);
  await expect(query()).rejects.toThrow('script was not fetched');
  expect([await query(), await query(), started]).toEqual(['Tonight', 'Tonight', 2]);
});
