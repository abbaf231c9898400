import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { TestServer } from '../../e2e/support/server.ts';
import type { Game } from '../../src/engine/game.ts';
import type { Command } from '../../src/engine/perform.ts';
import { type Die, seededDie } from '../../src/engine/random.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import { patched } from '../../src/table/patch.ts';
import type { Campaign } from '../../src/table/record.ts';
import type { Request } from '../../src/table/request.ts';
import { exampleState } from '../open-table.ts';
import { call, connect, postCampaign, randomRequest, viewOf } from './client.ts';

/** A GM who plays as fast as the server answers, and writes down all that it says yes to. */
async function tireless(url: string, game: Game, die: Die) {
  const campaign = await postCampaign(url, exampleState(game));
  const line = await connect(url, { campaign });
  const commands: Command[] = [];
  const tally = { acknowledged: 0, stopping: false };

  async function play(): Promise<void> {
    while (!tally.stopping || viewOf(line).pending) {
      const view = viewOf(line);
      const note: Request = { type: 'act', command: { do: 'note', text: `Note ${tally.acknowledged}` } };
      const request = !view.pending && die(3) === 1 ? note : randomRequest(game, view, die);
      const reply = await line.send(request);
      assert.deepEqual(reply, { ok: true });
      if (request.type === 'act') commands.push(request.command as Command);
      tally.acknowledged++;
      // The revision counts what the server has applied: one lost makes it lower, and one applied twice higher.
      assert.equal(viewOf(line).revision, tally.acknowledged);
    }
  }

  async function verify(): Promise<void> {
    const { state, journal } = (await (await call(url, `campaigns/${campaign}`)).json()) as Campaign;
    const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
    assert.deepEqual(
      journal.map(({ action }) => action.command),
      asJson(commands),
    );
    assert.deepEqual(
      journal.reduce((before, { redo }) => patched(before, redo!), exampleState(game)),
      state,
    );
  }

  return { tally, line, play, verify };
}

/** Kills the built server at random moments in play. It throws unless every acknowledged request is there, once. */
export async function soak(kills: number, onKill: (count: number) => void = () => {}): Promise<number> {
  const server = await new TestServer().start();
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const gms = await Promise.all(games.map((game) => tireless(server.url, game, seededDie(game.id))));
  const die = seededDie('kills');
  let isOver = false;

  async function killAgainAndAgain(): Promise<void> {
    for (let count = 1; count <= kills && !isOver; count++) {
      const before = gms.map(({ tally }) => tally.acknowledged);
      while (!isOver && gms.some(({ tally }, index) => tally.acknowledged < (before[index] ?? 0) + 3))
        await sleep(5);
      await sleep(die(100));
      await server.kill();
      onKill(count);
      await server.start();
    }
    for (const { tally } of gms) tally.stopping = true;
  }

  const killer = killAgainAndAgain();
  try {
    await Promise.all([killer, ...gms.map(({ play }) => play())]);
    await server.kill();
    await server.start();
    for (const { verify } of gms) await verify();
    return gms.reduce((sum, { tally }) => sum + tally.acknowledged, 0);
  } finally {
    isOver = true;
    await killer.catch(() => {});
    for (const { line } of gms) line.close();
    await server.dispose();
  }
}
