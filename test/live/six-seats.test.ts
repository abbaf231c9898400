import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newState } from '../../src/engine/new-state.ts';
import { seededDie } from '../../src/engine/random.ts';
import { recruitOf } from '../../src/engine/recruit.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import type { Request } from '../../src/table/request.ts';
import { exampleState } from '../open-table.ts';
import { caughtUp, takeSeat, viewOf } from './client.ts';
import { evening, guest } from './evening.ts';

const DELAY_MS = 150;
const ROUNDS = 2;

/** Wi-Fi that holds everything back, in each direction. */
async function slowWifi(url: string) {
  const ends: Socket[] = [];
  const relay = createServer((phone) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [phone, server],
      [server, phone],
    ] as const)
      from.on('error', () => {}).on('data', (data) => setTimeout(() => to.write(data), DELAY_MS));
    ends.push(phone, server);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const end of ends) end.destroy();
  });
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`;
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('in $id', (game) => {
  test.each(['hand', 'app'] as const)(
    'six seats on slow Wi-Fi all roll at once, by %s, and lose no tap',
    async (rolls) => {
      const hero = { ...recruitOf(exampleState(game).cast[0]!), rolls, count: 6 };
      const { server, gm, seating, heroes } = await evening(game, newState(game, { cast: [hero] }));
      const wifi = await slowWifi(server.lan);
      const lines = await Promise.all(
        heroes.map(async (id) =>
          guest(wifi, { token: await takeSeat(server.lan, seating().tokens.invitation, id, [id]) }),
        ),
      );
      const trait = game.id === 'tassar' ? { attribute: 'speed' } : { stat: 'mind' };
      const tapped = await Promise.all(
        lines.map(async (line, at) => {
          const die = seededDie(at);
          const tap = async (request: Request) => {
            await sleep(die(DELAY_MS));
            expect(await line.send(request)).toEqual({ ok: true });
          };
          const thrown: number[][] = [];
          for (let round = 0; round < ROUNDS; round++) {
            await tap({ type: 'act', command: { do: 'check', by: heroes[at], ...trait } });
            if (rolls === 'app') continue;
            const { id: of, questions } = viewOf(line).pending!;
            thrown.push([die(6), die(6)]);
            await tap({ type: 'answer', of, answers: [{ key: questions[0]!.key, value: thrown.at(-1)! }] });
          }
          return thrown;
        }),
      );
      const { recent, pending } = viewOf(await caughtUp(gm));
      const logged = heroes.map((id) =>
        Object.values(recent).flatMap(({ events }) =>
          events.flatMap(({ who, roll }) => (who === id && roll ? [roll.faces] : [])),
        ),
      );
      expect([pending, logged.map(({ length }) => length)]).toEqual([null, Array(6).fill(ROUNDS)]);
      expect(logged.flat()).toEqual(expect.arrayContaining(tapped.flat()));
    },
  );
});
