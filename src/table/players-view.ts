import type { Game } from '../engine/game.ts';
import { hashOf } from '../engine/random.ts';
import type { Settings, State } from '../engine/state.ts';
import { mentionedIn } from './journal.ts';
import { Memo } from './memo.ts';
import type { Entry, Pending, Story } from './record.ts';
import { replayFor } from './replay.ts';
import { PAGE, toldBy, toldPage } from './seat-log.ts';
import { holds, type Seat } from './seat.ts';
import { censorEvents, censorQuestion } from './secrets.ts';
import { seenState } from './seen-state.ts';
import { among, keyOf, type Sight, sightOf } from './sight.ts';
import type { LogEntry, Page, PendingView, Snapshot, Told, View } from './view.ts';

function tell(story: Story, sight: Sight): Told {
  const events = story.secret ? [] : censorEvents(story.events, sight);
  return { events, cast: mentionedIn(events, story.cast), secret: false };
}

// Most seats have the same sight, so they share one reading, which also makes their views quick to compare.
const readings = new Memo<Entry, string, LogEntry>();

/** What was hidden at the time stays hidden. */
export function playersReading(entry: Entry, seat: Seat, settings: Settings): LogEntry {
  const { at, author, cast } = entry;
  const sight = sightOf(seat, cast, settings);
  return readings.of(entry, keyOf(sight), () => ({
    number: toldBy(entry),
    at,
    author,
    ...tell(entry, sight),
  }));
}

/** The page that ends at `upTo`, as players number the log. */
export const playersPage = (
  entries: readonly Entry[],
  upTo: number,
  seat: Seat,
  settings: Settings,
): Page => ({
  entries: toldPage(entries, upTo)
    .map((entry) => playersReading(entry, seat, settings))
    .filter(({ events }) => events.length > 0),
  earlier: Math.max(0, upTo - PAGE),
});

/** Nothing, while the action is secret or has yet to show. */
function pendingView(game: Game, state: State, pending: Pending, seat: Seat): PendingView | null {
  if (pending.secret) return null;
  const sight = sightOf(seat, [...state.cast, ...pending.cast], state.settings);
  const told = tell(pending, sight);
  const waitingFor = pending.questions.map(({ by }) =>
    by === undefined || sight.hidden.has(by) ? null : by,
  );
  if (told.events.length === 0 && waitingFor.every((id) => id === null)) return null;
  // The GM is confirming something cruel, which nobody sees first.
  if (pending.questions.some(({ kind, by }) => kind === 'choice' && by === undefined))
    return { events: [], cast: [], secret: false, questions: [], action: null, waitingFor: [null] };
  const own = pending.questions.filter(({ by }) => holds(seat, by));
  const choices = state.settings.odds ? own.filter(({ kind }) => kind === 'choice') : [];
  return {
    ...told,
    questions: own.map((question) => censorQuestion(question, sight)),
    action: (choices.length > 0 && replayFor(game, state, pending.action, choices, sight)) || null,
    waitingFor: [...new Set(waitingFor)],
  };
}

/** Whether the table is held up by something that this seat can't see: such an action, or a hidden foe's turn. */
export function isGmBusy(game: Game, state: State, pending: Pending | null, seat: Seat): boolean {
  if (seat.role === 'gm') return false;
  if (pending) return pendingView(game, state, pending, seat) === null;
  const { hidden } = sightOf(seat, state.cast, state.settings);
  const acting = game.rules.acting(state);
  return acting.length > 0 && acting.every((id) => among(hidden, id));
}

const fingerprints = new Memo<State, null, number>();

const fingerprintOf = (seen: State): number =>
  fingerprints.of(seen, null, () => hashOf(JSON.stringify([seen.cast, seen.scene, seen.clock])));

export function playersView(game: Game, { record, state, recent }: Snapshot, seat: Seat): View {
  const seen = seenState(game, state, sightOf(seat, state.cast, state.settings)).state;
  const pending = record.pending && pendingView(game, state, record.pending, seat);
  const { entries, earlier } = playersPage(recent, toldBy(recent.at(-1)), seat, state.settings);
  const last = entries.at(-1);
  // It stays the same while people answer, so that they can do so at once.
  const begun = pending && (record.pending?.id ?? '');
  return {
    campaign: record.id,
    revision: hashOf(JSON.stringify([fingerprintOf(seen), last?.number, last?.at, begun])) >>> 0,
    seat,
    state: seen,
    pending,
    recent: Object.fromEntries(entries.map((entry) => [entry.number, entry])),
    earlier,
    last: null,
    undone: null,
  };
}
