import { refuse } from '../engine/refusal.ts';
import { drive } from '../table/drive.ts';
import { gameOf } from '../table/opened.ts';
import type { Store } from '../table/store.ts';
import { Table } from '../table/table.ts';
import { ownId } from './client-message.ts';
import { type Premises, Room } from './room.ts';

type Opened = { readonly room: Room; stop(): void };

type Lease = { readonly opened: Promise<Opened>; users: number };

/** The campaigns in play. Each has one `Room` at a time, which stays in memory, and lets its foes play, while it is used. */
export class Rooms {
  private readonly store: Store;
  private readonly premises: Premises;
  private readonly report: (error: unknown) => void;
  private readonly leases = new Map<string, Lease>();

  constructor(store: Store, premises: Premises, report: (error: unknown) => void) {
    this.report = report;
    this.store = store;
    this.premises = premises;
  }

  /** The room stays open until `work` is done. */
  async use<T>(id: string, work: (room: Room) => T | Promise<T>): Promise<T> {
    const lease = this.leases.get(id) ?? { opened: this.open(id), users: 0 };
    this.leases.set(id, lease);
    lease.users++;
    try {
      return await work((await lease.opened).room);
    } finally {
      if (--lease.users === 0) {
        this.leases.delete(id);
        (await lease.opened.catch(() => undefined))?.stop();
      }
    }
  }

  async remove(id: string): Promise<void> {
    const { passes, network } = this.premises;
    await this.store.remove(id);
    passes.save(id, undefined);
    const opened = await this.leases.get(id)?.opened.catch(() => undefined);
    opened?.room.dismissAll('refusal.no-such-campaign');
    if (!passes.anyoneInvited) network.shut();
  }

  private async open(id: string): Promise<Opened> {
    const record = ownId.safeParse(id).success ? await this.store.load(id) : undefined;
    if (record === undefined) refuse('refusal.no-such-campaign');
    const table = await Table.open(await gameOf(record), this.store, record);
    return { room: new Room(id, table, this.premises), stop: drive(table, { failed: this.report }) };
  }
}
