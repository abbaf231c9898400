import type { Operation } from 'fast-json-patch';
import { compare } from 'fast-json-patch/commonjs/duplex.js';
import type { Point } from '../engine/board/types.ts';
import { heroesInView } from '../engine/cast.ts';
import { refuse } from '../engine/refusal.ts';
import type { CharacterId, State } from '../engine/state.ts';
import type { Text } from '../engine/text.ts';
import { listed } from '../table/journal.ts';
import { Memo } from '../table/memo.ts';
import { oneAtATime } from '../table/one-at-a-time.ts';
import { difference } from '../table/patch.ts';
import type {
  Invitation,
  SeatingChange,
  SeatingView,
  SeatRequest,
  ServerMessage,
} from '../table/protocol.ts';
import { GM, type Seat, VIEWER } from '../table/seat.ts';
import type { Table } from '../table/table.ts';
import type { View } from '../table/view.ts';
import { Allowance } from './allowance.ts';
import { SERVER_LIMITS } from './limits.ts';
import type { Network } from './network.ts';
import { addOwnHero, hasRoomForHero } from './own-hero.ts';
import type { Pass, Passes } from './passes.ts';
import { assigned, changed, heldBy, holderOf, type Seating, withoutClaimsOn, withSeat } from './seating.ts';

/** One socket that has shown a good token. */
export type Guest = {
  /** `stage` is the GM's second window. */
  readonly pass: Exclude<Pass, { kind: 'invitation' }> | { readonly kind: 'stage' };
  send(message: ServerMessage): void;
  dismiss(reason: Text): void;
  /** Dismisses them with what a refusal says, or with a word that the server is at fault. */
  fail(error: unknown): void;
};

export type Premises = { readonly passes: Passes; readonly network: Network };

const keyOf = ({ pass }: Guest): string => ('token' in pass ? pass.token : pass.kind);

/** A table and those connected to it. Each is sent what has changed in their own view, and nothing else. */
export class Room {
  readonly table: Table;
  private readonly id: string;
  private readonly premises: Premises;
  private readonly shown = new Map<Guest, View>();
  private readonly allowances = new Map<string, Allowance>();
  private readonly inTurn = oneAtATime();

  constructor(id: string, table: Table, premises: Premises) {
    this.id = id;
    this.table = table;
    this.premises = premises;
    table.subscribe((newcomers) => {
      this.unseat(newcomers);
      this.showTable();
    });
  }

  /** Looked up afresh each time, so that a removal or a reassignment holds from that moment. */
  seatOf({ pass }: Pick<Guest, 'pass'>): Seat {
    if (pass.kind === 'gm') return GM;
    if (pass.kind === 'stage') return VIEWER;
    if (pass.kind === 'tv') return this.seating?.tv === pass.token ? VIEWER : refuse('refusal.no-seat');
    const seat = this.seating?.seats.find(({ token }) => token === pass.token) ?? refuse('refusal.no-seat');
    return { role: 'player', name: seat.name, characters: heldBy(seat, this.table.state) };
  }

  enter(guest: Guest): void {
    const view = this.viewOf(guest);
    this.shown.set(guest, view);
    guest.send({ type: 'view', view });
    const same = this.guestsWith(keyOf(guest));
    if (same.length > SERVER_LIMITS.socketsPerSeat) same[0]?.dismiss('refusal.too-many-windows');
    this.showSeating();
  }

  leave(guest: Guest): void {
    if (this.shown.delete(guest)) this.showSeating();
  }

  dismissAll(reason: Text): void {
    for (const guest of this.shown.keys()) guest.dismiss(reason);
  }

  /** Counts a message against its seat's rate, and says whether it was within it. */
  allows(guest: Guest): boolean {
    const rate = SERVER_LIMITS.messagesPerSecond[guest.pass.kind === 'gm' ? 'gm' : 'player'];
    const allowance = this.allowances.get(keyOf(guest)) ?? new Allowance(rate);
    this.allowances.set(keyOf(guest), allowance);
    return allowance.take();
  }

  /** A TV only watches. */
  point(guest: Guest, at: Point): void {
    if (guest.pass.kind === 'tv' || guest.pass.kind === 'stage') return;
    const seat = this.seatOf(guest);
    const by = seat.role === 'gm' ? null : seat.name;
    for (const other of this.shown.keys()) if (other !== guest) other.send({ type: 'pointing', at, by });
  }

  invitation(): Invitation {
    const seating = this.seating ?? refuse('refusal.old-invitation');
    const { state } = this.table;
    const heroes = heroesInView(state).map((hero) => ({
      ...listed(hero),
      takenBy: holderOf(seating, hero.id)?.name ?? null,
    }));
    return {
      campaign: this.id,
      game: state.game,
      name: state.name,
      heroes,
      hasRoomForHero: hasRoomForHero(state),
    };
  }

  /** As any seat would see them, for making a hero. */
  openTables(): State['tables'] {
    return this.table.view(VIEWER).state.tables;
  }

  /** Returns the seat's token. Requests are taken one at a time, so that one sent twice makes one hero. */
  takeSeat(request: SeatRequest): Promise<string> {
    return this.inTurn(() => this.seat(request));
  }

  private async seat({ hero, ...request }: SeatRequest): Promise<string> {
    const before = this.seating;
    const seated = (): Seating =>
      withSeat(this.seating ?? refuse('refusal.old-invitation'), this.table.state, request);
    // No hero is made for someone who has a seat already, or who would get none.
    const made = hero && seated() !== before ? await addOwnHero(this.table, request.id, hero) : undefined;
    const seating = made ? assigned(seated(), this.table.state, made, request.id) : seated();
    this.premises.passes.save(this.id, seating);
    this.showSeating();
    return seating.seats.find(({ id }) => id === request.id)?.token ?? refuse('refusal.no-seat');
  }

  async changeSeating(change: SeatingChange): Promise<void> {
    const { passes, network } = this.premises;
    if (change.do === 'renew-gm') passes.renewGmToken();
    else passes.save(this.id, changed(this.seating, this.table.state, change));
    this.showTable();
    if (change.do === 'invite') {
      passes.notePlayers();
      await network.open();
    }
    if (!passes.anyoneInvited) network.shut();
    this.showSeating();
  }

  private get seating(): Seating | undefined {
    return this.premises.passes.seating(this.id);
  }

  private unseat(newcomers: readonly CharacterId[]): void {
    const { seating } = this;
    if (!seating || !newcomers.some((id) => holderOf(seating, id))) return;
    try {
      this.premises.passes.save(this.id, withoutClaimsOn(seating, newcomers));
    } catch {
      // The action is saved, and must not be reported as failed. The GM sees who holds whom, and can mend it.
    }
    this.showSeating();
  }

  private guestsWith(key: string): Guest[] {
    return [...this.shown.keys()].filter((guest) => keyOf(guest) === key);
  }

  private showTable(): void {
    const changes = new Memo<State, State, Operation[]>();
    for (const [guest, before] of this.shown) {
      try {
        const view = this.viewOf(guest);
        // The state is most of a view, and most seats share theirs.
        const patch = [
          ...changes.of(before.state, view.state, () =>
            difference(before.state, view.state).map((operation) => ({
              ...operation,
              path: `/state${operation.path}`,
            })),
          ),
          ...compare(before, { ...view, state: before.state }),
        ];
        this.shown.set(guest, view);
        if (patch.length > 0) guest.send({ type: 'patch', patch });
      } catch (error) {
        guest.fail(error);
      }
    }
  }

  private viewOf(guest: Guest): View {
    return this.table.view(this.seatOf(guest));
  }

  private showSeating(): void {
    const seating = this.seating ? this.seatingView(this.seating) : null;
    for (const gm of this.guestsWith('gm')) gm.send({ type: 'seating', seating });
  }

  private seatingView({ invitation, tv, seats }: Seating): SeatingView {
    return {
      addresses: this.premises.network.urls,
      tokens: { invitation, tv, gm: this.premises.passes.gmToken },
      seats: seats.map(({ id, name, characters, token }) => ({
        id,
        name,
        characters,
        connected: this.guestsWith(token).length > 0,
      })),
      tvs: this.guestsWith(tv).length,
    };
  }
}
