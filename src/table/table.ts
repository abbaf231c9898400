import type { Game } from '../engine/game.ts';
import { picturesIn } from '../engine/pictures.ts';
import { type Die, secureDie } from '../engine/random.ts';
import { Refusal, type Refused } from '../engine/refusal.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { CharacterId, State } from '../engine/state.ts';
import { type Change, proceed, type Situation } from './advance.ts';
import { readEntries } from './entry.ts';
import { gmsReading, gmsView } from './gms-view.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { type Opened, opened } from './opened.ts';
import { pauseBefore } from './pace.ts';
import { playersPage, playersRevision, playersView } from './players-view.ts';
import type { Entry } from './record.ts';
import type { Envelope, Reply } from './request.ts';
import { dueStep, isRunning, runsAfter, takeStep } from './run.ts';
import { latestOf, PAGE, readBack, toldBy } from './seat-log.ts';
import type { Seat } from './seat.ts';
import { withoutHidden } from './secrets.ts';
import { sightOf } from './sight.ts';
import { Conflict, type Store } from './store.ts';
import { transition } from './transition.ts';
import type { Page, Snapshot, View } from './view.ts';

const REMEMBERED_REQUESTS = 64;

/** How many changes a tap may lag behind, and still be judged by what its sender saw. */
const REMEMBERED_SNAPSHOTS = 40;

/** `known` is an unbroken run of entries that needn't be read and checked again. */
async function snapshotOf(
  store: Store,
  { record, state }: Opened,
  known: readonly Entry[] = [],
): Promise<Snapshot> {
  const { id, cursor } = record;
  const [undone] =
    (await store.lastNumber(id)) > cursor ? await readEntries(store, id, cursor + 1, cursor + 1) : [];
  async function read(from: number, to: number): Promise<Entry[]> {
    const had = known.filter(({ number }) => number >= from && number <= to);
    if (had.at(-1)?.number !== to) return readEntries(store, id, from, to);
    return [...(await readEntries(store, id, from, to - had.length)), ...had];
  }
  return { record, state, recent: await readBack(read, cursor), undone };
}

/** Hears of each change, with the ids of those whom it has brought into being. */
type Listener = (newcomers: readonly CharacterId[]) => void;

function newcomersIn(after: State, before: State): CharacterId[] {
  const known = new Set([...before.cast, ...before.archive].map(({ id }) => id));
  return after.cast.map(({ id }) => id).filter((id) => !known.has(id));
}

const isStale = (error: unknown): boolean =>
  error instanceof Refusal && error.refused.reason === 'refusal.stale';

/** A campaign in play. It takes requests one at a time, and says yes only once the store has the change. */
export class Table {
  private readonly game: Game;
  private readonly store: Store;
  private readonly die: Die;
  private readonly listeners = new Set<Listener>();
  private readonly inTurn = oneAtATime();
  private snapshot: Snapshot;
  private earlier: readonly Snapshot[] = [];

  private constructor(game: Game, store: Store, snapshot: Snapshot, die: Die) {
    this.game = game;
    this.store = store;
    this.snapshot = snapshot;
    this.die = die;
  }

  /** Takes what `Store.load` gave, and refuses it if it is damaged. */
  static async open(game: Game, store: Store, stored: unknown, die: Die = secureDie): Promise<Table> {
    const table = new Table(game, store, await snapshotOf(store, opened(game, stored)), die);
    await table.releaseHeld();
    return table;
  }

  /** Unfiltered: for deciding who may sit where, never for sending. */
  get state(): State {
    return this.snapshot.state;
  }

  /** With `page`, the one way from a campaign to a screen. */
  view(seat: Seat): View {
    return seat.role === 'gm'
      ? gmsView(this.game, this.snapshot)
      : playersView(this.game, this.snapshot, seat);
  }

  /** Whether a seat's view holds this picture now. */
  shows(seat: Seat, picture: string): boolean {
    return picturesIn(schemasOf(this.game).state, this.view(seat).state).has(picture);
  }

  /** One page of the log, ending at entry `upTo`, and the number at which the page before it ends. */
  async page(seat: Seat, upTo: number): Promise<Page> {
    const { record, state, recent } = this.snapshot;
    const read = (from: number, to: number): Promise<Entry[]> => readEntries(this.store, record.id, from, to);
    if (seat.role === 'gm') {
      const to = Math.min(upTo, record.cursor);
      return { entries: (await read(to - PAGE + 1, to)).map(gmsReading), earlier: Math.max(0, to - PAGE) };
    }
    const told = toldBy(recent.at(-1));
    const to = Math.min(upTo, told);
    // The page can't end later than this, which is where it ends if every entry since has been told.
    return playersPage(await readBack(read, record.cursor - (told - to), to), to, seat, state.settings);
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  handle(seat: Seat, envelope: Envelope): Promise<Reply> {
    return this.inTurn(async () => {
      try {
        if (this.snapshot.record.applied.includes(envelope.id)) return { ok: true };
        await this.apply(seat, envelope).catch((error: unknown) => {
          // Stop must stop the foes though another window has just played their step. This one has caught up by now.
          if (envelope.request.type === 'run' && isStale(error)) return this.apply(seat, envelope);
          throw error;
        });
        return { ok: true };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { cast, settings } = this.state;
        return { ok: false, ...withoutHidden(error.refused, sightOf(seat, cast, settings)) };
      }
    });
  }

  /** What a run is about to do, for `drive`. Playing it does nothing if anything else has happened first. */
  nextStep(): { readonly pause: number; play(): Promise<void> } | undefined {
    const { snapshot } = this;
    const step = dueStep(this.game, snapshot);
    const play = async (): Promise<void> => (this.snapshot === snapshot ? this.playStep() : undefined);
    return step && { pause: pauseBefore(step, snapshot), play: () => this.inTurn(play) };
  }

  /** Catches up with a change that someone else has made in the store. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.reload());
  }

  private get situation(): Situation {
    return { ...this.snapshot, game: this.game, die: this.die };
  }

  /** The latest snapshot that looked to a seat as its request says. */
  private seenBy(seat: Seat, { revision }: Envelope): Snapshot | undefined {
    return [...this.earlier, this.snapshot].findLast(
      (each) =>
        revision === (seat.role === 'gm' ? each.record.revision : playersRevision(this.game, each, seat)),
    );
  }

  private async apply(seat: Seat, envelope: Envelope): Promise<void> {
    const { request } = envelope;
    const seen = this.seenBy(seat, envelope);
    const isWholeRun = request.type === 'undo' && request.run && seat.role === 'gm';
    const isSetOff = request.type === 'run' && !isRunning(this.snapshot);
    const situation = isWholeRun ? { ...this.situation, recent: await this.streak() } : this.situation;
    await this.commit(transition(situation, { ...envelope, seat, seen }), envelope.id);
    await this.releaseHeld();
    if (isSetOff) await this.playStep();
  }

  /** The entries that a run has played in a row, which may be more than a page. */
  private streak(): Promise<Entry[]> {
    const { record, recent } = this.snapshot;
    return readEntries(
      this.store,
      record.id,
      record.cursor - (recent.at(-1)?.streak ?? 0) + 1,
      record.cursor,
    );
  }

  /** Nobody waits for a reply to a step, so one that fails halts the run, and the GM's view says why. */
  private async playStep(): Promise<void> {
    const { snapshot } = this;
    const step = dueStep(this.game, snapshot);
    try {
      if (step) await this.commit(takeStep(this.situation, step));
    } catch (error) {
      const halted: Refused = error instanceof Refusal ? error.refused : { reason: 'refusal.no-tactic' };
      // Otherwise another tab has taken the step.
      if (this.snapshot === snapshot) this.publish({ ...snapshot, halted });
      if (!(error instanceof Refusal)) throw error;
    }
    await this.releaseHeld();
  }

  /** Plays the held actions whose turn has come. One that can't be saved stays held until the next change. */
  private async releaseHeld(): Promise<void> {
    try {
      for (let change; (change = proceed(this.situation));) await this.commit(change);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  private async commit(change: Change, request?: string): Promise<void> {
    const { head, state, entry } = change;
    const { record: old, recent, undone } = this.snapshot;
    const applied = [...old.applied, ...(request === undefined ? [] : [request])].slice(-REMEMBERED_REQUESTS);
    const record = {
      ...old,
      ...head,
      applied,
      running: runsAfter(this.game, this.snapshot, change),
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
      this.publish(
        { record, state, recent: latestOf([...kept, entry]), undone: undefined },
        newcomersIn(state, this.state),
      );
    } else {
      this.publish(
        record.cursor === old.cursor
          ? { record, state, recent, undone }
          : await snapshotOf(this.store, { record, state }, undone ? [...recent, undone] : recent),
      );
    }
  }

  private async reload(): Promise<void> {
    const stored = await this.store.load(this.snapshot.record.id);
    if (stored !== undefined) this.publish(await snapshotOf(this.store, opened(this.game, stored)));
  }

  private publish(snapshot: Snapshot, newcomers: readonly CharacterId[] = []): void {
    this.earlier = [...this.earlier, this.snapshot].slice(-REMEMBERED_SNAPSHOTS);
    this.snapshot = snapshot;
    for (const listener of this.listeners) listener(newcomers);
  }
}
