import { describe, expect, test } from 'vitest';
import { call, caughtUp, viewOf } from '../../test/live/client.ts';
import { evening, guest } from '../../test/live/evening.ts';
import { exampleOnBoard } from '../../test/open-table.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { randomId } from '../engine/random.ts';
import type { State } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { SERVER_LIMITS } from './limits.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const tassar = games[0]!;
const { average } = tassar.content.templates;

async function joining(game: Game, state: State) {
  const table = await evening(game, state);
  const { server, gm, seating } = table;
  const kit = await game.content.heroes();
  const [origin, role] = [kit.origins(state.tables)[0]!.id, kit.roles[0]!.id];
  const picks = { origin, role, name: 'Nöta', emblem: 'mouse', colour: 'pink', language: 'sv' };
  const get = async (path: string, init?: RequestInit) =>
    (await call(server.lan, path, seating().tokens.invitation, init)).json();
  const ask = (changes: object = {}, id = randomId()) =>
    get('seats', {
      method: 'POST',
      body: JSON.stringify({ id, name: 'Ada', characters: [], hero: { ...picks, ...changes } }),
    });
  const made = async () => viewOf(await caughtUp(gm)).state.cast.filter(({ suggestedAs }) => suggestedAs);
  return { ...table, get, ask, made };
}

describe.each(games)('a phone that makes its own hero in $id', (game) => {
  test('joins a fight on a board while a roll is awaited, once, and the GM can undo it', async () => {
    const { server, gm, ask, made } = await joining(game, exampleOnBoard(game));
    await gm.send({ type: 'act', command: { do: 'start-fight' } });
    const asked = viewOf(gm).pending?.questions.length ?? 0;
    expect(asked).toBeGreaterThan(0);

    const id = randomId();
    const [first, second] = await Promise.all([ask({}, id), ask({}, id)]);
    expect([second, await ask({ name: 'Other' }, id)]).toEqual([first, first]);
    const heroes = await made();
    expect(heroes).toMatchObject([
      { name: 'Nöta', side: 'heroes', at: [expect.any(Number), expect.any(Number)] },
    ]);
    expect(viewOf(gm).pending?.questions).toHaveLength(asked + 1);
    const phone = await guest(server.lan, first);
    expect(viewOf(phone).seat).toEqual({ role: 'player', name: 'Ada', characters: [heroes[0]!.id] });
    expect(JSON.stringify(viewOf(phone))).not.toContain(id);

    while (viewOf(gm).pending)
      await gm.send({
        type: 'answer',
        answers: viewOf(gm).pending!.questions.map(({ key }) => ({ key, value: null })),
      });
    expect(game.rules.round(viewOf(gm).state)).toBe(1);
    const { token } = await ask({ name: 'Sent' });
    expect(await made()).toMatchObject([{ name: 'Nöta' }, { name: 'Sent', rolls: 'hand' }]);
    expect(game.display.scene(viewOf(gm).state).order.flatMap(({ who }) => who)).toContain(
      (await made())[1]!.id,
    );
    expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
    expect(await made()).toMatchObject([{ name: 'Nöta' }]);
    expect(viewOf(await guest(server.lan, { token })).seat).toMatchObject({ characters: [] });

    await gm.send({ type: 'act', command: { do: 'next-round' }, force: true });
    expect(viewOf(gm).pending?.questions.length).toBeGreaterThan(0);
    expect(await ask({ name: 'Sist' })).toHaveProperty('token');
    expect(await made()).toMatchObject([{ name: 'Nöta' }, { name: 'Sist' }]);
  });
});

describe('a joining phone', () => {
  test('can send only picks that the campaign has, and no name that is taken', async () => {
    const { ask, made, seating } = await joining(tassar, newState(tassar));
    expect(await ask({ sheet: average })).toMatchObject({ reason: { key: 'refusal.bad-message' } });
    expect(await ask({ name: ' ' })).toMatchObject({ reason: { key: 'refusal.bad-message' } });
    expect(await ask({ origin: 'dragon' })).toEqual({ reason: 'refusal.no-such-pick' });
    await ask();
    expect(await ask({ name: 'NÖTA' })).toMatchObject({ reason: { key: 'maker.name-taken' } });
    expect(await made()).toMatchObject([{ suggestedAs: 'Riddare', sheet: { species: 'mouse' } }]);
    expect(seating().seats).toHaveLength(1);
  });

  test('gets the party’s kind of dice, another colour than a friend who picked the same, and no hero past the limit', async () => {
    const cast = [
      {
        name: 'Hero',
        count: SERVER_LIMITS.heroes - 2,
        colour: 'red' as const,
        rolls: 'app' as const,
        sheet: average,
      },
    ];
    const { get, ask, made } = await joining(tassar, newState(tassar, { cast }));
    const answers = await Promise.all(['A', 'B', 'C'].map((name) => ask({ name })));
    expect(answers.filter(({ reason }) => reason?.key === 'refusal.enough-heroes')).toHaveLength(1);
    expect(await made()).toMatchObject([
      { colour: 'pink', rolls: 'app' },
      { colour: 'orange', rolls: 'app' },
    ]);
    expect((await get('invitation')).hasRoomForHero).toBe(false);
  });

  test('learns nothing of who is hidden, or of a power that nobody has met', async () => {
    const powers = [...tassar.tables.powers, { ...tassar.tables.powers[0]!, id: 'own-doom', name: 'Doom' }];
    const hidden = { hidden: true, colour: 'pink' as const, sheet: average };
    const cast = [
      { ...hidden, name: 'Nöta', side: 'foes' },
      { ...hidden, name: 'Spy', count: SERVER_LIMITS.heroes },
    ];
    const { server, get, ask, made } = await joining(tassar, newState(tassar, { cast, tables: { powers } }));
    expect(await get('invitation')).toMatchObject({ heroes: [], hasRoomForHero: true });
    expect(await get('invitation/tables')).toEqual(JSON.parse(JSON.stringify(tassar.tables)));
    expect((await call(server.lan, 'invitation/tables')).status).toBe(401);
    await ask();
    expect(await made()).toMatchObject([{ name: 'Nöta', colour: 'pink' }]);
  });
});
