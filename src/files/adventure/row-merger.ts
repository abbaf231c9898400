import { deletedFrom } from '../../engine/deleted-rows.ts';
import type { Game } from '../../engine/game.ts';
import { withoutLostRows } from '../../engine/row-faults.ts';
import { findRow } from '../../engine/rows.ts';
import { same } from '../../engine/same.ts';
import type { Row, State } from '../../engine/state.ts';
import { rowName, type Text } from '../../engine/text.ts';
import { ownRowId } from '../row-id.ts';
import type { Parcel } from './format.ts';
import { repointed } from './repoint.ts';

type Fate = 'added' | 'copied' | 'restored' | 'kept';

/** What to call a row that comes in beside one of the same id. */
export type CopyName = (name: Text) => string;

/** The rules know our skills and bare hands by their ids, so a copy of one would not work as it does. */
const isKnownById = (table: string, id: string): boolean =>
  table === 'skills' || (table === 'weapons' && ['fist', 'unarmed'].includes(id));

/** A row more in this table would change the campaign's own rolls. */
const ROLLED_ON = 'injuries';

/** Finds or makes a row in a campaign for each that an adventure names. It only ever adds to the tables. */
export class RowMerger {
  tables: State['tables'];
  readonly fates: Readonly<Record<Fate, Text[]>> = { added: [], copied: [], restored: [], kept: [] };
  private readonly game: Game;
  private readonly state: State;
  private readonly brought: Parcel['tables'];
  private readonly copyName: CopyName;
  private readonly ids = new Map<Row, string>();

  constructor(game: Game, state: State, brought: Parcel['tables'], copyName: CopyName) {
    this.game = game;
    this.state = state;
    this.brought = brought;
    this.copyName = copyName;
    this.tables = state.tables;
  }

  /** The id in the campaign of what the file calls `id`. */
  readonly idFor = (table: string, id: string): string => {
    const ours = findRow(this.game.tables[table] ?? [], id);
    const given = findRow(this.brought[table] ?? [], id) ?? ours;
    if (!given || table === ROLLED_ON) return id;
    const known = this.ids.get(given);
    if (known !== undefined) return known;
    // One of ours is changed too, when a row that it names has got a new id.
    const row = repointed(this.game.schemas.tables[table], given, this.idFor);
    const settled = this.settle(table, withoutLostRows(this.game, this.tables, table, row), ours);
    this.ids.set(given, settled);
    return settled;
  };

  private settle(table: string, row: Row, ours: Row | undefined): string {
    const theirs = findRow(this.state.tables[table] ?? [], row.id);
    if (same(row, theirs)) return row.id;
    const isChanged = !same(row, ours);
    if (ours && (!isChanged || isKnownById(table, row.id))) {
      if (!theirs) return this.add('restored', table, ours);
      if (isChanged) this.fates.kept.push(rowName(table, theirs));
      return row.id;
    }
    const rows = this.tables[table] ?? [];
    // Their sheets may still name a row that they deleted, and must not get another in its place.
    const taken = [...rows, ...deletedFrom(this.state, table)];
    if (!ours && !taken.some(({ id }) => id === row.id)) return this.add('added', table, row);
    const name = this.copyName(rowName(table, row));
    const copy = { ...row, name, ...(ours && row.source !== 'stand-in' && { source: 'own' as const }) };
    const earlier = rows.find((each) => same(each, { ...copy, id: each.id }));
    const id = ownRowId(name, [...taken, ...(this.brought[table] ?? [])]);
    return earlier?.id ?? this.add('copied', table, { ...copy, id });
  }

  private add(fate: Fate, table: string, row: Row): string {
    this.tables = { ...this.tables, [table]: [...(this.tables[table] ?? []), row] };
    this.fates[fate].push(rowName(table, row));
    return row.id;
  }
}
