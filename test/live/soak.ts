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
import { png, withId } from '../pictures.ts';
import { call, connect, postCampaign, randomRequest, viewOf } from './client.ts';

/** Up to 1 MB, so that kills fall in the middle of some. */
function newPicture(die: Die) {
  const shades = Buffer.alloc(1000 * die(1000), String(die(1_000_000)));
  return png(shades, 1000, shades.length / 1000);
}

/** A GM who plays as fast as the server answers, and writes down all that it says yes to. */
async function tireless(url: string, game: Game, die: Die) {
  const campaign = await postCampaign(url, exampleState(game));
  const line = await connect(url, { campaign });
  const commands: Command[] = [];
  const pictures: string[] = [];
  const tally = { acknowledged: 0, pictures: 0, cutShort: 0, stopping: false };

  /** The hash of what the server has under this id, or nothing. */
  async function stored(picture: string): Promise<string | undefined> {
    const response = await call(url, `campaigns/${campaign}/pictures/${picture}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return response.status === 404 ? undefined : withId(bytes).id;
  }

  async function upload({ id, bytes }: ReturnType<typeof png>): Promise<void> {
    const path = `campaigns/${campaign}/pictures/${id}`;
    const put = () => call(url, path, undefined, { method: 'PUT', body: bytes }).catch(() => undefined);
    let response;
    while (!(response = await put())) {
      tally.cutShort++;
      let left;
      while ((left = await stored(id).catch(() => null)) === null) await sleep(20, undefined, { ref: false });
      assert.ok(left === undefined || left === id, 'An upload that was cut short left a part of its picture');
    }
    assert.equal(response.status, 201);
    tally.pictures = pictures.push(id);
  }

  async function nextRequest(): Promise<Request> {
    const view = viewOf(line);
    const kind = view.pending ? 0 : die(6);
    if (kind === 1) {
      const picture = newPicture(die);
      await upload(picture);
      return {
        type: 'act',
        command: { do: 'edit', who: view.state.cast[0]!.id, profile: { photo: picture.id } },
      };
    }
    if (kind === 2) return { type: 'act', command: { do: 'note', text: `Note ${tally.acknowledged}` } };
    return randomRequest(game, view, die);
  }

  async function play(): Promise<void> {
    while (!tally.stopping || viewOf(line).pending) {
      const request = await nextRequest();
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
    for (const id of pictures) assert.equal(await stored(id), id);
  }

  return { tally, line, play, verify };
}

/** Kills the built server at random in play. It throws unless every acknowledged request and picture is there, once. */
export async function soak(kills: number, onKill: (count: number) => void = () => {}) {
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
    const total = (what: 'acknowledged' | 'pictures' | 'cutShort') =>
      gms.reduce((sum, { tally }) => sum + tally[what], 0);
    return { acknowledged: total('acknowledged'), pictures: total('pictures'), cutShort: total('cutShort') };
  } finally {
    isOver = true;
    await killer.catch(() => {});
    for (const { line } of gms) line.close();
    await server.dispose();
  }
}
