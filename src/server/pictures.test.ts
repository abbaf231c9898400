import { expect, test } from 'vitest';
import { call, postCampaign } from '../../test/live/client.ts';
import { evening, guest } from '../../test/live/evening.ts';
import { exampleCast, exampleState } from '../../test/open-table.ts';
import { boardWith, photo, png, showing, withId } from '../../test/pictures.ts';
import { loadGame } from '../games/index.ts';

const game = await loadGame('tassar');
const [map, lair, absent] = [png([1]), png([2]), png([3])];

async function table() {
  const { server, campaign, gm, seating, sit, heroes } = await evening(game);
  const pathOf = (id: string, of = campaign) => `campaigns/${of}/pictures/${id}`;
  const put = (picture: typeof map, url = server.url, token?: string) =>
    call(url, pathOf(picture.id), token, { method: 'PUT', body: picture.bytes });
  async function get(id: string, token?: string, of?: string) {
    const response = await call(server.lan, pathOf(id, of), token);
    const { date: _, ...headers } = Object.fromEntries(response.headers);
    return { status: response.status, headers, body: new Uint8Array(await response.arrayBuffer()) };
  }
  expect([(await put(map)).status, (await put(lair)).status]).toEqual([201, 201]);
  const { token } = await sit('Player', heroes);
  return { server, campaign, gm, seating, seat: token, pathOf, put, get };
}

test('a seat and a TV get a picture only while their view holds it, and can’t tell unshown from absent', async () => {
  const { server, gm, seating, seat, get } = await table();
  const encounter = { name: 'Lair', cast: exampleCast(game), board: boardWith(lair.id) };
  expect(await gm.send({ type: 'act', command: { do: 'save-encounter', encounter } })).toEqual({ ok: true });
  expect(await gm.send({ type: 'act', command: { do: 'configure', name: lair.id } })).toEqual({ ok: true });
  for (const token of [seat, seating().tokens.tv]) {
    const nothing = await get(absent.id, token);
    expect(nothing.status).toBe(404);
    expect(await get(map.id, token)).toEqual(nothing);
    await gm.send(showing(map.id));
    expect(await get(map.id, token)).toMatchObject({ status: 200, body: map.bytes });
    expect(await get(lair.id, token)).toEqual(nothing);
    await gm.send({ type: 'undo' });
    expect(await get(map.id, token)).toEqual(nothing);
    await gm.send({ type: 'redo' });
    expect((await get(map.id, token)).status).toBe(200);
    await gm.send(showing(absent.id));
    expect([await get(map.id, token), await get(absent.id, token)]).toEqual([nothing, nothing]);
  }
  expect(await get(lair.id, server.gmToken)).toMatchObject({ status: 200, body: lair.bytes });
});

test('an adventure’s pictures reach a seat and a TV one by one, as each is shown, and only a handout’s stays', async () => {
  const { gm, seating, seat, put, get } = await table();
  const pictures = {
    cover: png([5]),
    scene: png([6]),
    face: png([7]),
    handout: png([8]),
    board: png([9]),
    foe: png([10]),
  };
  for (const picture of Object.values(pictures)) await put(picture);
  const scene = {
    id: 'mill',
    name: 'The mill',
    picture: pictures.scene.id,
    people: [{ id: 'miller', name: 'Miller', emblem: 'cat', colour: 'red', photo: pictures.face.id }],
    handouts: [{ id: 'map', name: 'Map', picture: pictures.handout.id }],
    encounter: {
      cast: [{ ...exampleCast(game).at(-1), photo: pictures.foe.id }],
      board: boardWith(pictures.board.id),
    },
  };
  const adventure = {
    id: 'tale',
    name: 'A tale',
    picture: pictures.cover.id,
    scenes: [scene, { id: 'end', name: 'End' }],
  };
  for (const [command, inView] of [
    [{ do: 'save-adventure', adventure }, ''],
    [{ do: 'open-adventure', adventure: 'tale' }, ''],
    [{ do: 'start-scene', scene: 'mill' }, 'scene'],
    [{ do: 'show-person', person: 'miller' }, 'scene face'],
    [{ do: 'show-handout', handout: 'map' }, 'scene face handout'],
    [{ do: 'begin-encounter', opening: 'none' }, 'scene face handout board foe'],
    [{ do: 'start-scene', scene: 'end' }, 'handout'],
  ] as const) {
    expect(await gm.send({ type: 'act', command })).toEqual({ ok: true });
    for (const token of [seat, seating().tokens.tv]) {
      const answers = await Promise.all(Object.values(pictures).map(({ id }) => get(id, token)));
      expect(
        Object.keys(pictures)
          .filter((_, at) => answers[at]!.status === 200)
          .join(' '),
      ).toBe(inView);
    }
  }
});

test('nobody else gets one: no stranger, invitation, seat at another table or seat that has ended', async () => {
  const { server, gm, seating, seat, pathOf, get } = await table();
  await gm.send(showing(map.id));
  const other = await postCampaign(server.url, { ...exampleState(game), board: boardWith(map.id) });
  await call(server.url, pathOf(map.id, other), undefined, { method: 'PUT', body: map.bytes });
  expect((await get(map.id, server.gmToken, other)).status).toBe(200);
  expect(await get(map.id, seat, other)).toEqual(await get(absent.id, seat));
  const { invitation } = seating().tokens;
  await gm.changeSeating({ do: 'remove', seat: seating().seats[0]!.id });
  for (const token of [undefined, invitation, seating().tokens.invitation, seat])
    expect((await get(map.id, token)).status).toBe(401);
});

test('it is served as an image, and a phone that has it is only told whether it may keep showing it', async () => {
  const { server, gm, seat, pathOf, get } = await table();
  await gm.send(showing(map.id));
  const { headers } = await get(map.id, seat);
  expect(headers).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'cache-control': 'private, no-cache',
  });
  const again = () =>
    fetch(new URL(`api/${pathOf(map.id)}`, server.lan), {
      headers: { authorization: `Bearer ${seat}`, 'if-none-match': headers['etag']! },
    });
  expect((await again()).status).toBe(304);
  await gm.send({ type: 'undo' });
  expect((await again()).status).toBe(404);
});

test('only the GM adds one, and only one that is fit to keep', async () => {
  const { server, seating, seat, put, get } = await table();
  for (const token of [undefined, seat, seating().tokens.tv])
    expect((await put(absent, server.lan, token)).status).toBe(401);
  for (const [picture, status, cause] of [
    [withId(photo('jpg')), 400, 'picture.has-metadata'],
    [withId(Buffer.from('<svg onload="alert(1)"/>')), 400, 'picture.foreign'],
    [{ ...absent, bytes: map.bytes }, 400, 'picture.wrong-id'],
    [withId(Buffer.concat([absent.bytes], 8 * 2 ** 20 + 1)), 413, 'picture.too-heavy'],
  ] as const) {
    const response = await put(picture);
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
    expect((await get(picture.id, server.gmToken)).status).toBe(404);
  }
});

test('the file is a zip once a picture is used, and comes back in with it', async () => {
  const { server, campaign, gm, get } = await table();
  const file = async (query = '') => (await call(server.url, `campaigns/${campaign}/file${query}`)).blob();
  const add = async (body: Blob) => call(server.url, 'campaigns', undefined, { method: 'POST', body });
  expect((await file()).type).toBe('application/json');
  await gm.send(showing(map.id));
  const [zip, json] = [await file(), await file('?pictures=no')];
  expect([zip.type, json.type]).toEqual(['application/zip', 'application/json']);
  const { id } = await (await add(zip)).json();
  expect((await get(map.id, server.gmToken, id)).body).toEqual(map.bytes);
  expect(await (await add(zip.slice(0, -30))).json()).toEqual({ reason: 'problem.cut-off' });

  const bare = await (await add(json)).json();
  expect(bare.missingPictures).toBe(1);
  expect((await guest(server.url, { campaign: bare.id })).current().status).toBe('online');
});
