import { describe, expect, test } from 'vitest';
import { openTable } from '../../test/open-table.ts';
import { teach } from '../../test/powers.ts';
import { strictTranslators } from '../../test/translators.ts';
import { boardSchema } from '../engine/board/schema.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { storyOf, storyText } from '../text/story.ts';
import { namesIn } from '../text/translator.ts';
import type { Seat } from './seat.ts';

const ADA: Seat = { role: 'player', name: 'Ada', characters: ['Ada'] };
const scream = { do: 'use-power', by: 'Foe', power: 'scream', targets: ['Ada', 'Bo'] };

type Setting = { power?: object; owner?: string; cast?: Record<string, object> };

/** Every die is a 5, so nobody resists. */
async function tableWith(game: Game, { power, owner = 'Foe', cast = {} }: Setting = {}) {
  const members = {
    Ada: { at: [2, 2] },
    Bo: { at: [2, 4] },
    Foe: { side: 'foes', at: [12, 2] },
    Lurker: { side: 'foes', hidden: true, at: [25, 15] },
  };
  const state = newState(game, {
    board: boardSchema.parse({ width: 30, height: 20 }),
    cast: Object.entries(members).map(([id, member]) => ({
      id,
      name: id,
      sheet: game.content.templates.average,
      rolls: 'app',
      ...member,
      ...cast[id],
    })),
  });
  const resist = game.id === 'tassar' ? 'knowledge' : 'soul';
  teach(game, state, owner, { id: 'scream', resist, damage: '3', condition: 'frightened', ...power });
  const table = await openTable(game, state, () => 5);
  const act = (command: object, seat?: Seat) => table.send({ type: 'act', command }, seat);
  const seen = () => {
    const { state: known, recent, pending } = table.view(ADA);
    return { known, pending, log: Object.values(recent).map(({ events }) => events) };
  };
  return { ...table, act, seen };
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('power/use in $id', async (game) => {
  const translators = await strictTranslators(game);
  const sentences = ({ view }: Awaited<ReturnType<typeof tableWith>>) => {
    const entry = Object.values(view(ADA).recent).at(-1)!;
    return translators.map((t) =>
      storyText(storyOf({ t, names: namesIn(entry.cast), retell: game.display.retell }, entry)),
    );
  };

  test('players see its name and what happens, and nothing of what it costs', async () => {
    const [free, dear] = [
      await tableWith(game),
      await tableWith(game, { power: { uses: 2, ...(game.id === 'tristat' && { cost: 5 }) } }),
    ];
    for (const { act } of [free, dear]) await act(scream);
    expect(dear.seen()).toEqual(free.seen());
    expect(sentences(dear)[0]).toMatch(
      /^Foe uses Scream; Ada \w+ 3 .*; Bo \w+ 3 \w+\. Frightened for 3 rounds: Ada and Bo\.$/,
    );

    await dear.act({ do: 'set-uses', who: 'Foe', power: 'scream', left: 0 });
    expect(dear.seen()).toEqual(free.seen());
    for (const { act } of [free, dear]) await act({ do: 'pass-time', hours: 1 });
    expect(dear.seen()).toEqual(free.seen());
  });

  test('a hidden user’s names nothing, and a player is still asked with their own number', async () => {
    const table = await tableWith(game, { owner: 'Lurker', cast: { Ada: { rolls: 'hand' } } });
    await table.act({ ...scream, by: 'Lurker' });
    const { pending } = table.seen();
    expect(pending?.questions).toMatchObject([
      { purpose: 'resist', by: 'Ada', need: { total: expect.any(Number) } },
    ]);
    expect(pending?.events[0]?.key).toBe('event.power.unseen');
    expect(JSON.stringify(table.seen())).not.toMatch(/scream|lurker/i);
  });

  test('power/area: it reads the same whether or not someone hidden is caught', async () => {
    const after = async (at: number[]) => {
      const table = await tableWith(game, {
        owner: 'Ada',
        power: { targets: 'area', damage: 'd6' },
        cast: { Lurker: { at } },
      });
      expect(await table.act({ do: 'use-power', by: 'Ada', power: 'scream', at: [12, 2] }, ADA)).toEqual({
        ok: true,
      });
      return {
        seen: table.seen(),
        harm: game.rules.vitals(table.view().state, table.view().state.cast[3]!).harm,
      };
    };
    const [inside, outside] = [await after([13, 3]), await after([25, 15])];
    expect([inside.harm, outside.harm]).toEqual([5, 0]);
    expect(inside.seen).toEqual(outside.seen);
  });

  test('a guess at a foe’s power is refused as one that doesn’t exist is, and only the GM spares anyone', async () => {
    const { act } = await tableWith(game);
    const guess = (power: string) => act({ ...scream, by: 'Ada', power, targets: ['Foe'] }, ADA);
    expect(await guess('scream')).toEqual(await guess('whisper'));

    const own = await tableWith(game, { owner: 'Ada', power: { targets: 'area' } });
    const spare = { ...scream, by: 'Ada', targets: ['Foe'], spared: ['Bo'] };
    expect(await own.act(spare, ADA)).toEqual({ ok: false, reason: 'refusal.not-yours' });
    expect(await own.act({ ...spare, spared: undefined }, ADA)).toEqual({ ok: true });
  });
});
