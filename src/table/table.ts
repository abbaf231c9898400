import type { Game } from '../engine/game.ts';
import { type Die, secureDie } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import type { State } from '../engine/state.ts';
import { readEntries } from './entry.ts';
import { type Opened, opened } from './opened.ts';
import type { Envelope, Reply } from './request.ts';
import type { Seat } from './seat.ts';
import { sightOf, withoutHidden } from './secrets.ts';
import { Conflict, type Store } from './store.ts';
import { transition } from './transition.ts';
import { type LogEntry, type Snapshot, type View, viewEntries, viewFor } from './view.ts';

const PAGE = 20;
const REMEMBERED_REQUESTS = 64;

async function snapshotOf(store: Store, { record, state }: Opened): Promise<Snapshot> {
  const { id, cursor } = record;
  const hasUndone = (await store.lastNumber(id)) > cursor;
  const entries = await readEntries(store, id, cursor - PAGE + 1, hasUndone ? cursor + 1 : cursor);
  return {
    record,
    state,
    recent: entries.filter(({ number }) => number <= cursor),
    undone: entries.find(({ number }) => number > cursor),
  };
}

/** A campaign in play. It takes requests one at a time, and says yes only once the store has the change. */
export class Table {
  private readonly game: Game;
  private readonly store: Store;
  private readonly die: Die;
  private readonly listeners = new Set<() => void>();
  private snapshot: Snapshot;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(game: Game, store: Store, snapshot: Snapshot, die: Die) {
    this.game = game;
    this.store = store;
    this.snapshot = snapshot;
    this.die = die;
  }

  /** Takes what `Store.load` gave, and refuses it if it is damaged. */
  static async open(game: Game, store: Store, stored: unknown, die: Die = secureDie): Promise<Table> {
    return new Table(game, store, await snapshotOf(store, opened(game, stored)), die);
  }

  /** Unfiltered: for deciding who may sit where, never for sending. */
  get state(): State {
    return this.snapshot.state;
  }

  view(seat: Seat): View {
    return viewFor(this.game, this.snapshot, seat);
  }

  /** One page of the log, ending at entry `upTo`, and the number at which the page before it ends. */
  async page(seat: Seat, upTo: number): Promise<{ entries: LogEntry[]; earlier: number }> {
    const { record, state } = this.snapshot;
    const to = Math.min(upTo, record.cursor);
    const entries = await readEntries(this.store, record.id, to - PAGE + 1, to);
    return { entries: viewEntries(state, entries, seat), earlier: Math.max(0, to - PAGE) };
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  handle(seat: Seat, envelope: Envelope): Promise<Reply> {
    return this.inTurn(async () => {
      try {
        if (!this.snapshot.record.applied.includes(envelope.id)) await this.apply(seat, envelope);
        return { ok: true };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { cast, settings } = this.state;
        return { ok: false, ...withoutHidden(error.refused, sightOf(seat, cast, settings)) };
      }
    });
  }

  /** Catches up with a change that someone else has made in the store. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.reload());
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async apply(seat: Seat, envelope: Envelope): Promise<void> {
    const { record: old, recent, undone } = this.snapshot;
    const situation = { ...this.snapshot, game: this.game, last: recent.at(-1), die: this.die };
    const { head, state, entry } = transition(situation, seat, envelope);
    const applied = [...old.applied, envelope.id].slice(-REMEMBERED_REQUESTS);
    const record = {
      ...old,
      ...head,
      applied,
      revision: old.revision + 1,
      updated: new Date().toISOString(),
    };
    try {
      await this.store.commit(record, entry);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (!(error instanceof Conflict)) throw new Refusal({ reason: 'refusal.not-saved' });
      await this.reload();
      throw new Refusal({ reason: 'refusal.stale' });
    }
    if (entry) {
      const kept = recent.filter(({ number }) => number < entry.number);
      this.publish({ record, state, recent: [...kept, entry].slice(-PAGE), undone: undefined });
    } else {
      this.publish(
        record.cursor === old.cursor
          ? { record, state, recent, undone }
          : await snapshotOf(this.store, { record, state }),
      );
    }
  }

  private async reload(): Promise<void> {
    const stored = await this.store.load(this.snapshot.record.id);
    if (stored !== undefined) this.publish(await snapshotOf(this.store, opened(this.game, stored)));
  }

  private publish(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    for (const listener of this.listeners) listener();
  }
}
