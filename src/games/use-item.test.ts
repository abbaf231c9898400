import { describe, expect, test } from 'vitest';
import { oneByOne, skirmish } from '../../test/morale.ts';
import { fillForm } from '../engine/fill-form.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { preview } from '../engine/hosts/table-host.ts';
import { seededDie } from '../engine/random.ts';
import { censorEvents } from '../table/secrets.ts';
import { GAME_IDS, loadGame } from './index.ts';

const CHEESE = { name: 'Cheese', count: 1 };

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('belongings/items in $id', (game) => {
  const cure = { kind: game.id === 'tassar' ? 'healing-herb' : 'trauma-kit', count: 1 };
  const power = game.tables.items.find(({ id }) => id === cure.kind)!.power!;

  /** It is the first one's turn. */
  function fight(...order: string[]) {
    const items = [{ ...CHEESE, count: 2 }, cure];
    const state = skirmish(game, { Ada: { side: 'heroes', items }, Rat: { items } });
    return playScripted(game, state, { do: 'start-fight' }, { dice: oneByOne(order) }).state;
  }

  test('using an item takes one of it and the turn', () => {
    const before = fight('Ada', 'Rat', 'Bo');
    const offer = game.display.offers(before, before.cast[0]!).find(({ id }) => id === 'use-item')!;
    const { command } = fillForm(offer);
    const { state } = playScripted(game, before, command, {});
    expect([state.cast[0]?.items, game.rules.acting(state)]).toEqual([[CHEESE, cure], ['Rat']]);
    expect(preview(game, state, command).refused?.forcible).toBe(true);
    const kept = playScripted(game, before, fillForm(offer, { keep: true }).command, {});
    expect(kept.state.cast[0]?.items).toEqual(before.cast[0]?.items);
  });

  test('one with a power comes to the same as using the power, until none is left', () => {
    const orders = { by: 'Ada', targets: ['Bo'] };
    const byItem = { do: 'use-item', item: cure, ...orders } as const;
    const [used, cast] = [byItem, { do: 'use-power', power, ...orders } as const].map((command) =>
      playScripted(game, fight('Ada', 'Rat', 'Bo'), command, {}, seededDie(1)),
    );
    expect(used).toEqual(cast);
    expect(used?.state.cast[0]?.items?.[1]?.count).toBe(0);
    expect(preview(game, used!.state, byItem, { force: true }).refused).toMatchObject({
      rule: 'belongings/items',
    });
  });

  test('players aren’t told what a foe used', () => {
    const { events } = playScripted(
      game,
      fight('Rat', 'Ada', 'Bo'),
      { do: 'use-item', by: 'Rat', item: CHEESE },
      {},
    );
    const told = censorEvents(events, { hidden: new Set(), veiled: new Set(['Rat']), foeHealth: 'numbers' });
    expect([events, told].map((some) => JSON.stringify(some).includes('Cheese'))).toEqual([true, false]);
    expect(told[0]?.key).toBe('event.goods.uses-something');
  });
});
