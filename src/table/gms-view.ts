import type { Game } from '../engine/game.ts';
import type { State } from '../engine/state.ts';
import { Memo } from './memo.ts';
import { idOf, isHeld, queueOf, toUndo } from './queue.ts';
import type { Entry, Waiting } from './record.ts';
import { PAGE } from './seat-log.ts';
import { GM } from './seat.ts';
import { enteredIn, gaugesSoFar } from './so-far.ts';
import type { Headline, LogEntry, PendingView, Snapshot, View } from './view.ts';

const readings = new Memo<Entry, null, LogEntry>();

export const gmsReading = (entry: Entry): LogEntry =>
  readings.of(entry, null, () => {
    const { number, at, author, events, cast, secret } = entry;
    return { number, at, author, events, cast, secret };
  });

function pendingView(game: Game, state: State, waiting: Waiting, isLatest: boolean): PendingView {
  const { events, cast, secret, questions, action, author } = waiting;
  return {
    id: idOf(waiting),
    author,
    events,
    cast,
    secret,
    questions,
    action,
    waitingFor: questions.map(({ by }) => by ?? null),
    isOwn: author === null,
    mayCancel: true,
    isLatest,
    entered: enteredIn(waiting),
    gauges: gaugesSoFar(game, state, waiting),
  };
}

function headline(entry: Entry | undefined): Headline | null {
  if (!entry) return null;
  const { events, cast, secret, action } = entry;
  return { events: events.slice(0, 1), cast, secret, action, entered: enteredIn(entry) };
}

export function gmsView(game: Game, { record, state, recent, undone }: Snapshot): View {
  const page = recent.slice(-PAGE);
  const queue = queueOf(record.pending);
  const [pending = null, ...alsoPending] = [
    ...queue.filter((each) => !isHeld(each)),
    ...queue.filter(isHeld),
  ].map((each) => pendingView(game, state, each, each === toUndo(queue, record.cursor)));
  return {
    campaign: record.id,
    revision: record.revision,
    seat: GM,
    state,
    pending,
    alsoPending,
    recent: Object.fromEntries(page.map((entry) => [entry.number, gmsReading(entry)])),
    earlier: record.cursor - page.length,
    last: headline(page.at(-1)),
    undone: headline(undone),
  };
}
