import type { Game } from '../engine/game.ts';
import type { State } from '../engine/state.ts';
import { Memo } from './memo.ts';
import { idOf, isHeld, queueOf, toUndo } from './queue.ts';
import type { Entry, Waiting } from './record.ts';
import { dueStep, isRunning } from './run.ts';
import { PAGE } from './seat-log.ts';
import { GM } from './seat.ts';
import { enteredIn, gaugesSoFar } from './so-far.ts';
import type { Headline, LogEntry, PendingView, RunView, Snapshot, View } from './view.ts';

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

const runView = (game: Game, snapshot: Snapshot): RunView => ({
  status: dueStep(game, snapshot) ? 'playing' : isRunning(snapshot) ? 'paused' : 'off',
  streak: snapshot.recent.at(-1)?.streak ?? 0,
  halted: snapshot.halted ?? null,
});

export function gmsView(game: Game, snapshot: Snapshot): View {
  const { record, state, recent, undone } = snapshot;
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
    run: runView(game, snapshot),
  };
}
