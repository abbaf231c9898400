import { describe, expect, test } from 'vitest';
import { afflicted, benchFor } from '../../../../test/conditions.ts';
import type { Game } from '../../../engine/game.ts';
import { tristat } from '../index.ts';

const game = tristat as unknown as Game;
const bench = await benchFor(game);
const odd = () => bench().put('Ada', 'odd').put('Rat', 'odd');
const HIT = { attack: [1, 2], defence: [5, 6] };
const TIE = { Ada: 5, Rat: 5, Bo: 1 };

describe('condition/effects', () => {
  test('a blow has the attack, the defence and the protection', () => {
    const table = odd().play({ do: 'attack', by: 'Ada', target: 'Rat', dice: HIT });
    expect(table.partsOf('Odd')).toEqual(['Ada attack 1', 'Rat defence 2', 'Rat harm -5']);
  });

  test('a grab is an attack, and the struggle is two checks', () => {
    const table = odd().play({ do: 'grab', by: 'Ada', target: 'Rat', dice: HIT });
    expect(table.partsOf('Odd')).toEqual(['Ada attack 1', 'Rat defence 2']);
    expect(table.play({ do: 'escape', by: 'Rat' }).partsOf('Odd')).toEqual(['Rat escape 3', 'Ada hold 3']);
  });

  test.each([
    [{ do: 'damage', who: 'Ada', amount: 20 }, 'Ada shock 3'],
    [{ do: 'check', by: 'Ada', stat: 'mind' }, 'Ada check 3'],
    [{ do: 'group-check', stat: 'mind' }, 'Ada check 3'],
    [{ do: 'fall', who: 'Ada', height: 5 }, 'Ada acrobatics 3'],
  ])('%j is a check', (command, part) => {
    expect(odd().play(command).partsOf('Odd')).toContain(part);
  });
});

describe('condition/duration', () => {
  test('one that comes in a tie spoils nothing in it, and costs all its turns afterwards', () => {
    const table = bench().round(TIE).play({ do: 'other-action', by: 'Ada', keepTurn: true });
    table.put('Rat', 'frozen').put('Rat', 'odd').put('Ada', 'open');
    table.play({ do: 'attack', by: 'Rat', target: 'Ada', dice: HIT });
    expect([table.partsOf('Odd'), table.log.join()]).toEqual([
      [],
      expect.not.stringContaining('can’t defend'),
    ]);
    table.finish();
    const turns = [1, 2, 3].map(() => table.round({ Ada: 6, Rat: 1, Bo: 2 }).finish().includes('Rat'));
    expect(turns).toEqual([false, false, true]);
  });

  test('one in its last round holds until the whole tie is over', () => {
    const table = bench().put('Rat', 'frozen', { rounds: 1 }).round(TIE);
    table.play({ do: 'attack', by: 'Ada', target: 'Rat', dice: { attack: [1, 2] } });
    expect(table.log).toEqual(
      expect.arrayContaining(['Rat can’t defend (Frozen).', 'Rat is no longer Frozen.']),
    );
  });

  test('a power from someone who waited stops the turn that is up, and doesn’t count against their own', () => {
    const state = afflicted(game, { Rat: { powers: ['hex'] } });
    const hex = game.schemas.tables['powers']!.parse({ id: 'hex', name: 'Hex', condition: 'frozen' });
    const table = bench({ ...state, tables: { ...state.tables, powers: [hex] } } as typeof state);
    table.round({ Rat: 6, Ada: 4, Bo: 2 }).play({ do: 'wait', by: 'Rat' });
    table.play({ do: 'use-power', by: 'Rat', power: 'hex', targets: ['Ada', 'Rat'] });
    expect([table.acting, table.left('Ada'), table.left('Rat')]).toEqual([
      ['Bo'],
      { frozen: 1 },
      { frozen: 2 },
    ]);
  });

  test('outside a fight an action is a round for the one who takes it', () => {
    const table = bench()
      .put('Ada', 'bleeding')
      .put('Bo', 'bleeding')
      .play({ do: 'other-action', by: 'Ada' });
    expect([table.left('Ada'), table.left('Bo')]).toEqual([{ bleeding: 2 }, { bleeding: 3 }]);
  });
});
