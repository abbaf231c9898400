import { describe, expect, test } from 'vitest';
import { askForSeat, call, caughtUp, postCampaign, takeSeat, until, viewOf } from '../../test/live/client.ts';
import { evening, guest, rawSocket } from '../../test/live/evening.ts';
import { exampleState } from '../../test/open-table.ts';
import { randomId } from '../engine/random.ts';
import { isHero } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Request } from '../table/request.ts';
import { SERVER_LIMITS } from './limits.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const game = games[0]!;
const foeIn = (cast: ReturnType<typeof exampleState>['cast']) => cast.find((each) => !isHero(each))!.id;

describe('joining', () => {
  test('an invitation shows the heroes and who has them, and the GM sees who is connected', async () => {
    const { server, gm, seating, sit, heroes } = await evening(game);
    const { line } = await sit('Ada', heroes.slice(0, 2));
    expect(viewOf(line).seat).toEqual({ role: 'player', name: 'Ada', characters: heroes.slice(0, 2) });
    const invitation = await (await call(server.lan, 'invitation', seating().tokens.invitation)).json();
    expect(invitation.heroes).toMatchObject(
      heroes.map((id, index) => ({ id, takenBy: index < 2 ? 'Ada' : null })),
    );
    await until(gm, (link) => link.seating?.seats[0]?.connected);
    line.close();
    await until(gm, (link) => link.seating?.seats[0]?.connected === false);
  });

  test('nobody gets a foe or another’s hero, and asking twice gives one seat', async () => {
    const { server, gm, seating, heroes } = await evening(game);
    const ask = async (character: string, id?: string) =>
      (await askForSeat(server.lan, seating().tokens.invitation, 'Ada', [character], id)).json();
    const id = randomId();
    const first = await ask(heroes[0]!, id);
    expect(first.token).toMatch(/^[0-9a-f]{32}$/);
    expect(await ask(heroes[0]!, id)).toEqual(first);
    expect(await ask(heroes[0]!)).toEqual({ reason: 'refusal.character-taken' });
    expect(await ask(foeIn(viewOf(gm).state.cast))).toEqual({ reason: 'refusal.no-such-character' });
  });

  test('a table has only so many seats', async () => {
    const { server, gm, seating, heroes } = await evening(game);
    const { invitation } = seating().tokens;
    for (let seats = 0; seats < SERVER_LIMITS.seats; seats++) {
      await takeSeat(server.lan, invitation, 'Ada', [heroes[0]!]);
      await gm.changeSeating({ do: 'assign', character: heroes[0]!, seat: null });
    }
    await expect(takeSeat(server.lan, invitation, 'Ada', [heroes[0]!])).rejects.toThrow('refusal.table-full');
  });

  test('a seat open in too many windows loses the oldest', async () => {
    const { server, sit, heroes } = await evening(game);
    const { token, line } = await sit('Ada', [heroes[0]!]);
    for (let more = 0; more < SERVER_LIMITS.socketsPerSeat; more++) await rawSocket(server.lan, { token });
    expect((await until(line, ({ reason }) => reason)).reason).toBe('refusal.too-many-windows');
  });
});

describe.each(games)('a player of $id', (game) => {
  test('acts for their own character and for no other, and a TV for nobody', async () => {
    const { server, gm, seating, sit, heroes } = await evening(game);
    const { line } = await sit('Ada', [heroes[0]!]);
    const tv = await guest(server.lan, { token: seating().tokens.tv });
    const foe = foeIn(viewOf(gm).state.cast);
    const attack = (by: string, target: string): Request => ({
      type: 'act',
      command: { do: 'attack', by, target },
    });
    const notYours = { ok: false, reason: 'refusal.not-yours' };
    expect(await line.send(attack(heroes[1]!, foe))).toEqual(notYours);
    expect(await line.send(attack(foe, heroes[1]!))).toEqual(notYours);
    expect(await tv.send(attack(heroes[0]!, foe))).toEqual(notYours);
    expect(await line.send(attack(heroes[0]!, foe))).toEqual({ ok: true });
  });

  test('can’t answer for another, nor use anything that is the GM’s', async () => {
    const { gm, sit, heroes } = await evening(game);
    const { line } = await sit('Ada', [heroes[0]!]);
    const foe = foeIn(viewOf(gm).state.cast);
    const own = { do: 'attack', by: heroes[0], target: foe };
    for (const request of [
      { type: 'undo' },
      { type: 'redo' },
      { type: 'cancel' },
      { type: 'amend', waive: [] },
      ...[{ force: true }, { secret: true }, { sameDice: true }, { waive: ['x'] }].map((extra) => ({
        type: 'act',
        command: own,
        ...extra,
      })),
    ] as Request[]) {
      expect(await line.send(request)).toEqual({ ok: false, reason: 'refusal.gm-only' });
    }
    for (const command of [
      { do: 'start-fight' },
      { do: 'damage', who: foe, amount: 9 },
      { do: 'pass-time', hours: 8 },
      { do: 'edit', who: heroes[0], profile: { name: 'Mine' } },
      { do: 'configure', settings: { foeHealth: 'numbers' } },
      { do: 'set-rolls', who: [heroes[1]], rolls: 'app' },
      { ...own, defence: 'none' },
    ]) {
      expect(await line.send({ type: 'act', command })).toEqual({ ok: false, reason: 'refusal.not-yours' });
    }
    expect(await line.changeSeating({ do: 'renew' })).toEqual({ ok: false, reason: 'refusal.gm-only' });
    expect(line.current().seating).toBeUndefined();
    expect(viewOf(gm).revision).toBe(0);

    await gm.send({ type: 'act', command: { ...own, by: heroes[1] } });
    await until(line, ({ view }) => view?.pending);
    const answers = [{ key: viewOf(gm).pending!.questions[0]!.key, value: null }];
    expect(viewOf(line).pending).toMatchObject({ questions: [], waitingFor: [heroes[1]] });
    expect(await line.send({ type: 'answer', answers })).toEqual({ ok: false, reason: 'refusal.not-asked' });
  });
});

test('a seat’s token opens its own campaign and no other', async () => {
  const { server, campaign, sit, heroes } = await evening(game);
  const other = await postCampaign(server.url, { ...exampleState(game), name: 'Another' });
  const { token, line } = await sit('Ada', [heroes[0]!]);
  expect(viewOf(line).campaign).toBe(campaign);
  expect((await guest(server.lan, { token, campaign: other })).current()).toMatchObject({
    status: 'closed',
    view: undefined,
  });
  expect((await call(server.lan, `campaigns/${other}`, token)).status).toBe(401);
});

describe('the GM', () => {
  test('moves a character to another seat, at once', async () => {
    const { gm, seating, sit, heroes } = await evening(game);
    const [ada, bo] = [await sit('Ada', [heroes[0]!]), await sit('Bo', [heroes[1]!])];
    await until(gm, (link) => link.seating?.seats.length === 2);
    await gm.changeSeating({ do: 'assign', character: heroes[0]!, seat: seating().seats[1]!.id });
    const request: Request = { type: 'act', command: { do: 'set-rolls', who: [heroes[0]], rolls: 'app' } };
    expect(await ada.line.send(request)).toMatchObject({ ok: false });
    expect(await bo.line.send(request)).toEqual({ ok: true });
    expect(viewOf(bo.line).seat).toMatchObject({ characters: heroes.slice(0, 2) });
  });

  test('takes back a hero by making them a foe', async () => {
    const { gm, sit, heroes } = await evening(game);
    const { line } = await sit('Ada', [heroes[0]!]);
    await gm.send({ type: 'act', command: { do: 'edit', who: heroes[0], profile: { side: 'foes' } } });
    expect(viewOf(await caughtUp(line)).seat).toMatchObject({ characters: [] });
  });

  test('doesn’t give a player a new hero who has the id of one that was undone', async () => {
    const { gm, sit } = await evening(game);
    const add = (name: string) =>
      gm.send({
        type: 'act',
        command: { do: 'add', cast: [{ name, side: 'heroes', sheet: game.content.templates.average }] },
      });
    await add('First');
    const { id } = viewOf(gm).state.cast.at(-1)!;
    const { line } = await sit('Ada', [id]);
    const held = async () => viewOf(await caughtUp(line)).seat;
    await gm.send({ type: 'undo' });
    await gm.send({ type: 'redo' });
    expect(await held()).toMatchObject({ characters: [id] });
    await gm.send({ type: 'undo' });
    await add('Second');
    expect(viewOf(gm).state.cast.at(-1)).toMatchObject({ id, name: 'Second' });
    expect(await held()).toMatchObject({ characters: [] });
  });

  test('renews their own code, which shuts out every other device that came by the old one', async () => {
    const { server, campaign, gm, seating } = await evening(game);
    const old = seating().tokens.gm;
    const other = await postCampaign(server.url, exampleState(game));
    const [tablet, stolen] = await Promise.all(
      [campaign, other].map((each) => guest(server.lan, { campaign: each, token: old })),
    );
    expect(await tablet!.changeSeating({ do: 'renew-gm' })).toEqual({ ok: true });
    expect((await until(stolen!, ({ reason }) => reason)).reason).toBe('refusal.gm-link-needed');
    await Promise.all([gm, tablet!].map(caughtUp));
    const statuses = [old, seating().tokens.gm].map(
      async (token) => (await call(server.lan, 'campaigns', token)).status,
    );
    expect(await Promise.all(statuses)).toEqual([401, 200]);
  });

  test('removes a player, who comes back neither by their token nor by the invitation', async () => {
    const { server, gm, seating, sit, heroes } = await evening(game);
    const { invitation } = seating().tokens;
    const [ada, bo] = [await sit('Ada', [heroes[0]!]), await sit('Bo', [heroes[1]!])];
    await until(gm, (link) => link.seating?.seats.length === 2);
    await gm.changeSeating({ do: 'remove', seat: seating().seats[0]!.id });
    expect((await until(ada.line, ({ reason }) => reason)).reason).toBe('refusal.no-seat');
    expect((await guest(server.lan, { token: ada.token })).current()).toEqual({
      status: 'closed',
      reason: 'refusal.no-seat',
    });
    expect((await askForSeat(server.lan, invitation, 'Ada', [heroes[0]!])).status).toBe(401);
    expect((await bo.line.page(0)).entries).toEqual([]);
  });

  test('renews the links, which ends the old invitation and TV but no seat', async () => {
    const { server, gm, seating, sit, heroes } = await evening(game);
    const old = seating().tokens;
    const { line } = await sit('Ada', [heroes[0]!]);
    const tv = await guest(server.lan, { token: old.tv });
    await gm.changeSeating({ do: 'renew' });
    await until(tv, ({ status }) => status === 'closed');
    expect((await call(server.lan, 'invitation', old.invitation)).status).toBe(401);
    expect((await call(server.lan, 'invitation', seating().tokens.invitation)).status).toBe(200);
    expect((await line.page(0)).entries).toEqual([]);
  });
});

test('a pointer reaches the other screens with the name of whoever points, and changes nothing', async () => {
  const { server, gm, seating, sit, heroes } = await evening(game);
  const { line: ada } = await sit('Ada', heroes.slice(0, 1));
  const tv = await guest(server.lan, { token: seating().tokens.tv });
  const { revision } = viewOf(gm);
  const lines = [gm, ada, tv];
  const heard = lines.map((line) => {
    const pointings: unknown[] = [];
    line.onPointing(({ at, by }) => pointings.push([by, at]));
    return pointings;
  });
  for (const [index, line] of lines.entries()) {
    line.point([index, 2.5]);
    await caughtUp(line);
  }
  await Promise.all(lines.map(caughtUp));
  const [gms, adas] = [
    [null, [0, 2.5]],
    ['Ada', [1, 2.5]],
  ];
  expect(heard).toEqual([[adas], [gms], [gms, adas]]);
  expect(viewOf(gm).revision).toBe(revision);
});
