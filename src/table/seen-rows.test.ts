import { describe, expect, test } from 'vitest';
import { openTable } from '../../test/open-table.ts';
import { newState } from '../engine/new-state.ts';
import { findRow } from '../engine/rows.ts';
import type { Row } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Seat } from './seat.ts';

const ADA: Seat = { role: 'player', name: 'Ada', characters: ['hero'] };
const OK = { ok: true };

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('in $id', (game) => {
  const sheet = game.content.templates.average;
  const [ourPower, ourItem] = [game.tables.powers[0]!, game.tables.items[0]!];

  /** The GM has made a curse that puts on a chill, and a doll that holds it. Nobody has them yet. */
  async function prepared() {
    const cast = [
      { id: 'hero', name: 'Aino', sheet },
      { id: 'foe', name: 'Hiisi', side: 'foes', sheet },
    ];
    const state = newState(game, { cast });
    const opened = await openTable(game, { ...state, settings: { ...state.settings, ownSheets: true } });
    const play = async (command: object) => expect(await opened.send({ type: 'act', command })).toEqual(OK);
    const change = (table: string, edit: (rows: readonly Row[]) => object[]) =>
      play({ do: 'set-table', table, rows: edit(opened.view().state.tables[table]!) });
    const add = (table: string, row: object) => change(table, (rows) => [...rows, row]);
    const remove = (table: string, id: string) =>
      change(table, (rows) => rows.filter((row) => row.id !== id));
    const give = (who: string, profile: object) => play({ do: 'edit', who, profile });
    const untouched = JSON.stringify(opened.view(ADA));
    await add('conditions', { id: 'own-chill', name: 'Chill', noMove: true });
    await add('powers', { id: 'own-curse', name: 'Curse', condition: 'own-chill' });
    await add('items', { id: 'own-doll', name: 'Doll', power: 'own-curse' });
    const seen = () => opened.view(ADA).state;
    const ownRowsSeen = () =>
      Object.values(seen().tables).flatMap((rows) => rows!.flatMap(({ name }) => name ?? []));
    return { ...opened, play, change, add, remove, give, untouched, seen, ownRowsSeen };
  }

  test('preparing a monster changes nothing that a player gets', async () => {
    const { view, play, change, add, remove, give, untouched } = await prepared();
    await change('powers', (rows) => rows.map((row) => ({ ...row, uses: 9 })).toReversed());
    await remove('conditions', game.tables.conditions[0]!.id);
    await add('powers', { id: 'own-draft', name: 'Draft' });
    await remove('powers', 'own-draft');
    const belongings = { powers: ['own-curse', ourPower.id], items: [{ kind: 'own-doll' }] };
    await give('foe', belongings);
    await play({ do: 'save-foe', foe: { name: 'Kalma', sheet, ...belongings } });
    const status = { conditions: [{ condition: 'own-chill' }] };
    await play({ do: 'add', cast: [{ name: 'Lurker', side: 'foes', hidden: true, sheet, status }] });
    await play({ do: 'add-condition', who: ['hero', 'foe'], condition: 'own-chill', secret: true });
    expect(JSON.stringify(view(ADA))).toBe(untouched);
    await play({ do: 'set-table', table: 'powers' });
    expect(JSON.stringify(view(ADA))).toBe(untouched);
  });

  test('a hero’s item shows its power and that power’s condition, for as long as they have it', async () => {
    const { give, ownRowsSeen } = await prepared();
    await give('hero', { items: [{ kind: 'own-doll' }] });
    expect(ownRowsSeen()).toEqual(['Chill', 'Curse', 'Doll']);
    await give('hero', { items: [] });
    expect(ownRowsSeen()).toEqual([]);
  });

  test('a condition on a foe in sight is known, and the power behind it is not', async () => {
    const { play, ownRowsSeen } = await prepared();
    const status = { conditions: [{ condition: 'own-chill' }] };
    await play({ do: 'add', cast: [{ name: 'Thrall', side: 'foes', powers: ['own-curse'], sheet, status }] });
    expect(ownRowsSeen()).toEqual(['Chill']);
  });

  test('a hero’s power is seen as the group has it, or as deleted', async () => {
    const { change, remove, give, seen } = await prepared();
    await give('hero', { powers: [ourPower.id, 'own-curse'] });
    await change('powers', (rows) => rows.map((row) => ({ ...row, uses: 9 })));
    const changed = seen().tables.powers.filter(({ uses }) => uses === 9);
    expect(changed.map(({ id }) => id)).toEqual([ourPower.id, 'own-curse']);
    await remove('powers', ourPower.id);
    await remove('powers', 'own-curse');
    expect(seen().tables.powers).toEqual(game.tables.powers.slice(1));
    expect(seen().deletedRows).toEqual({ powers: [{ id: ourPower.id }, { id: 'own-curse', name: 'Curse' }] });
  });

  test('what has a price is in the shop, but not the secret power in it', async () => {
    const { add, remove, seen, ownRowsSeen } = await prepared();
    await add('items', { id: 'own-charm', name: 'Charm', price: 5, power: 'own-curse' });
    await add('items', { id: 'own-kit', name: 'Kit', price: 7, power: ourPower.id });
    await remove('items', ourItem.id);
    expect(ownRowsSeen()).toEqual(['Charm', 'Kit']);
    expect(JSON.stringify(seen())).not.toContain('curse');
    expect(findRow(seen().tables.items, 'own-kit')).toMatchObject({ price: 7, power: ourPower.id });
    expect(findRow(seen().tables.items, ourItem.id)).toBeUndefined();
  });

  test('a player who names a secret row fares as with one that doesn’t exist', async () => {
    const { send, ownRowsSeen } = await prepared();
    const learn = (id: string) =>
      send({ type: 'act', command: { do: 'edit', who: 'hero', profile: { powers: [id] } } }, ADA);
    const refused = await learn('own-curse');
    expect(refused).toMatchObject({ ok: false });
    expect(await learn('own-nothing')).toEqual(refused);
    expect(await learn(ourPower.id)).toEqual(OK);
    expect(ownRowsSeen()).toEqual([]);
  });

  test('views share their tables while play goes on', async () => {
    const { play, give, seen } = await prepared();
    await give('hero', { powers: ['own-curse'] });
    const { tables } = seen();
    await play({ do: 'note', text: 'Later' });
    await give('hero', { name: 'Aino II' });
    expect(seen().tables).toBe(tables);
  });
});
