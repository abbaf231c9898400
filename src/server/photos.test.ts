import { expect, test } from 'vitest';
import { call } from '../../test/live/client.ts';
import { evening } from '../../test/live/evening.ts';
import { exampleState } from '../../test/open-table.ts';
import { photo, png, withId } from '../../test/pictures.ts';
import { PICTURE_LIMITS } from '../files/pictures/limits.ts';
import { loadGame } from '../games/index.ts';
import { SeatPhotos } from './seat-photos.ts';

const game = await loadGame('tassar');
const [drawing, theirs, secret] = [png([1]), png([2]), png([3])];
const OK = { ok: true };
const NOT_UPLOADED = { ok: false, reason: 'refusal.not-your-photo' };
const foe = exampleState(game).cast.at(-1)!.id;

const edit = (who: string, profile: object) =>
  ({ type: 'act', command: { do: 'edit', who, profile } }) as never;

async function table() {
  const { server, campaign, gm, seating, sit, heroes } = await evening(game);
  const [own, other] = heroes as [string, string];
  const [ada, bo] = [await sit('Ada', [own]), await sit('Bo', [other])];
  const put = ({ id, bytes }: typeof drawing, token?: string) =>
    call(server.lan, `photos/${id}`, token, { method: 'PUT', body: bytes });
  const get = async (id: string, token: string) =>
    (await call(server.lan, `campaigns/${campaign}/pictures/${id}`, token)).status;
  const offered = async (id: string, token = seating().tokens.invitation) =>
    (await call(server.lan, `photos/${id}`, token)).status;
  await call(server.url, `campaigns/${campaign}/pictures/${secret.id}`, undefined, {
    method: 'PUT',
    body: secret.bytes,
  });
  const photoOf = (id: string) => gm.current().view!.state.cast.find((each) => each.id === id)!.photo;
  return { gm, seating, own, other, ada, bo, put, get, offered, photoOf };
}

test('a player who may not edit their sheet sets their own photo on their own hero, and no other', async () => {
  const { gm, seating, own, other, ada, bo, put, get, offered, photoOf } = await table();
  const { tv } = seating().tokens;
  expect([(await put(drawing, ada.token)).status, (await put(theirs, bo.token)).status]).toEqual([201, 201]);
  expect([await get(drawing.id, tv), await offered(drawing.id)]).toEqual([404, 404]);
  for (const { id } of [theirs, secret, png([9])])
    expect(await ada.line.send(edit(own, { photo: id }))).toEqual(NOT_UPLOADED);
  for (const who of [other, foe])
    expect(await ada.line.send(edit(who, { photo: drawing.id }))).toEqual({
      ok: false,
      reason: 'refusal.not-yours',
    });

  expect(await ada.line.send(edit(own, { emblem: 'otter', colour: 'pink', photo: drawing.id }))).toEqual(OK);
  expect([await get(drawing.id, tv), await get(drawing.id, bo.token), await offered(drawing.id)]).toEqual([
    200, 200, 200,
  ]);
  expect(await bo.line.send(edit(other, { photo: drawing.id }))).toEqual(NOT_UPLOADED);
  expect(JSON.stringify(ada.line.current().view!.seat)).not.toContain(drawing.id);

  expect(await ada.line.send(edit(own, { photo: null }))).toEqual(OK);
  await expect.poll(() => photoOf(own), { interval: 5 }).toBeUndefined();
  expect([await get(drawing.id, tv), await offered(drawing.id)]).toEqual([404, 404]);
  await expect
    .poll(() => gm.current().view!.state.cast[0], { interval: 5 })
    .toEqual(expect.objectContaining({ emblem: 'otter' }));
  await gm.send({ type: 'undo' });
  expect([photoOf(own), await get(drawing.id, tv)]).toEqual([drawing.id, 200]);
});

test('the photo of someone hidden, or of a foe on the join screen, reaches nobody', async () => {
  const { gm, own, bo, get, offered } = await table();
  for (const who of [foe, own]) {
    expect(await gm.send(edit(who, { hidden: true, photo: secret.id }))).toEqual(OK);
    expect([await get(secret.id, bo.token), await offered(secret.id)]).toEqual([404, 404]);
  }
  expect(JSON.stringify(bo.line.current().view)).not.toContain(secret.id);
  await gm.send(edit(foe, { hidden: false }));
  expect([await get(secret.id, bo.token), await offered(secret.id)]).toEqual([200, 404]);
});

test('only a seat uploads, only a small picture, and what was refused can’t be set', async () => {
  const { gm, seating, own, ada, bo, put } = await table();
  const { tv, invitation } = seating().tokens;
  await gm.changeSeating({ do: 'remove', seat: seating().seats[1]!.id });
  for (const token of [undefined, tv, invitation, bo.token])
    expect((await put(drawing, token)).status).toBe(401);
  const refused = [
    [png([1], 513, 1), 'picture.too-long'],
    [withId(photo('jpg')), 'picture.has-metadata'],
    [{ ...drawing, id: secret.id }, 'picture.wrong-id'],
    // Last, since the server hangs up on it.
    [png(new Uint8Array(600_000), 500, 500), 'picture.too-heavy'],
  ] as const;
  for (const [picture, reason] of refused) {
    expect(await (await put(picture, ada.token)).text()).toContain(reason);
    expect(await ada.line.send(edit(own, { photo: picture.id }))).toEqual(NOT_UPLOADED);
  }
});

test('a seat may upload so many photos a day', () => {
  const photos = new SeatPhotos();
  for (let count = 0; count < PICTURE_LIMITS.fromSeat.perDay; count++) photos.add('ada', `p${count}`, 0);
  photos.add('ada', 'p0', 1);
  photos.add('bo', 'more', 1);
  expect(() => photos.add('ada', 'more', 1)).toThrow('refusal.too-many-photos');
  const tomorrow = 24 * 60 * 60 * 1000;
  photos.add('ada', 'more', tomorrow);
  expect(photos.of('ada', tomorrow)).toEqual(['more']);
});
