import { Memo } from './memo.ts';
import type { Entry, Pending } from './record.ts';
import { PAGE } from './seat-log.ts';
import { GM } from './seat.ts';
import type { LogEntry, PendingView, Snapshot, View } from './view.ts';

const readings = new Memo<Entry, null, LogEntry>();

export const gmsReading = (entry: Entry): LogEntry =>
  readings.of(entry, null, () => {
    const { number, at, author, events, cast, secret } = entry;
    return { number, at, author, events, cast, secret };
  });

const pendingView = ({ events, cast, secret, questions, action }: Pending): PendingView => ({
  events,
  cast,
  secret,
  questions,
  action,
  waitingFor: questions.map(({ by }) => by ?? null),
});

const headline = (entry: Entry | undefined): View['last'] =>
  entry
    ? { events: entry.events.slice(0, 1), cast: entry.cast, secret: entry.secret, action: entry.action }
    : null;

export function gmsView({ record, state, recent, undone }: Snapshot): View {
  const page = recent.slice(-PAGE);
  return {
    campaign: record.id,
    revision: record.revision,
    seat: GM,
    state,
    pending: record.pending && pendingView(record.pending),
    recent: Object.fromEntries(page.map((entry) => [entry.number, gmsReading(entry)])),
    earlier: record.cursor - page.length,
    last: headline(page.at(-1)),
    undone: headline(undone),
  };
}
