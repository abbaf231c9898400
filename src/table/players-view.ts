import { subjectsOf } from '../engine/authority.ts';
import type { Game } from '../engine/game.ts';
import { withInitiativeInOrder } from '../engine/initiative-order.ts';
import { parseAnswerKey, type Question } from '../engine/question.ts';
import { hashOf } from '../engine/random.ts';
import type { Settings, State } from '../engine/state.ts';
import { mayCancel } from './authorise.ts';
import { mentionedIn } from './journal.ts';
import { isGivenBy } from './may-command.ts';
import { Memo } from './memo.ts';
import { idOf, isHeld, queueOf } from './queue.ts';
import type { Entry, Story, Waiting } from './record.ts';
import { replayFor } from './replay.ts';
import { PAGE, toldBy, toldPage } from './seat-log.ts';
import { holds, type Seat } from './seat.ts';
import { censorEvents, censorQuestion } from './secrets.ts';
import { seenState } from './seen-state.ts';
import { type Sight, sightKey, sightOf } from './sight.ts';
import { enteredIn, gaugesSoFar } from './so-far.ts';
import type { Asked, LogEntry, Page, PendingView, Snapshot, Told, View } from './view.ts';

function tell(story: Story, sight: Sight): Told {
  const events = story.secret ? [] : censorEvents(story.events, sight);
  return { events, cast: mentionedIn(events, story.cast), secret: false };
}

// Most seats have the same sight, so they share one reading, which also makes their views quick to compare.
const readings = new Memo<Entry, string, LogEntry>();

/** What was hidden at the time stays hidden. */
export const playersReading = (entry: Entry, seat: Seat, settings: Settings): LogEntry =>
  readings.of(entry, sightKey(seat, entry.cast, settings), () => {
    const { at, author, cast } = entry;
    const story = { ...entry, events: withInitiativeInOrder(entry.events) };
    return { number: toldBy(entry), at, author, ...tell(story, sightOf(seat, cast, settings)) };
  });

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

const sightDuring = (waiting: Waiting, state: State, seat: Seat): Sight =>
  sightOf(seat, [...state.cast, ...waiting.cast], state.settings);

/** The waiting actions that a seat knows of: not the secret, nor those yet to show, nor others' that are held. */
function knownQueue(game: Game, { record, state }: Snapshot, seat: Seat): Waiting[] {
  return queueOf(record.pending).filter((waiting) => {
    if (waiting.secret) return false;
    if (isHeld(waiting)) return waiting.author !== null && isGivenBy(game, seat, waiting.action.command);
    const sight = sightDuring(waiting, state, seat);
    const isSeen = ({ by }: Question): boolean => by !== undefined && !sight.hidden.has(by);
    return waiting.questions.some(isSeen) || tell(waiting, sight).events.length > 0;
  });
}

/** A viewer's sight is the narrowest, so this is never more than the asked player gets. */
const askedOfHeroes = (questions: readonly Question[], sight: Sight): Asked[] =>
  questions.flatMap((question): Asked[] => {
    const { by } = question;
    if (by === undefined || sight.veiled.has(by)) return [];
    const seen = censorQuestion(question, sight);
    if (seen.kind === 'choice') return [{ by, kind: seen.kind, prompt: seen.prompt, options: seen.options }];
    const { kind, purpose, dice, need } = seen;
    return [{ by, kind, purpose, dice, ...(need && { need: need.total }) }];
  });

const isViewer = (seat: Seat): boolean => seat.role === 'player' && seat.characters.length === 0;

function pendingView(game: Game, state: State, waiting: Waiting, seat: Seat): PendingView {
  const { action, author, questions } = waiting;
  const sight = sightDuring(waiting, state, seat);
  const blank: PendingView = {
    id: idOf(waiting),
    author,
    events: [],
    cast: [],
    secret: false,
    questions: [],
    action: null,
    waitingFor: [null],
    isOwn: subjectsOf(game, action.command).some((id) => holds(seat, id)),
    mayCancel: false,
    isLatest: false,
    entered: [],
    gauges: {},
  };
  // The GM is confirming something cruel, which nobody sees first.
  if (questions.some(({ kind, by }) => kind === 'choice' && by === undefined)) return blank;
  const own = questions.filter(({ by }) => holds(seat, by));
  const choices = state.settings.odds ? own.filter(({ kind }) => kind === 'choice') : [];
  const gauges = Object.entries(gaugesSoFar(game, state, waiting)).filter(([id]) => !sight.veiled.has(id));
  return {
    ...blank,
    ...tell(waiting, sight),
    questions: own.map((question) => censorQuestion(question, sight)),
    ...(isViewer(seat) && { asked: askedOfHeroes(questions, sight) }),
    action: (choices.length > 0 && replayFor(game, state, action, choices, sight)) || null,
    waitingFor: [
      ...new Set(questions.map(({ by }) => (by === undefined || sight.hidden.has(by) ? null : by))),
    ],
    mayCancel: mayCancel(game, seat, waiting),
    entered: enteredIn(waiting).filter(({ key }) => holds(seat, parseAnswerKey(key).by)),
    gauges: Object.fromEntries(gauges),
  };
}

const fingerprints = new Memo<State, null, number>();

const fingerprintOf = (seen: State): number =>
  fingerprints.of(seen, null, () => hashOf(JSON.stringify([seen.cast, seen.scene, seen.clock])));

const seenBy = (game: Game, state: State, seat: Seat): State =>
  seenState(game, state, sightOf(seat, state.cast, state.settings)).state;

const latestPage = ({ recent, state }: Snapshot, seat: Seat): Page =>
  playersPage(recent, toldBy(recent.at(-1)), seat, state.settings);

/** It stays the same while people answer. */
const revisionOf = (seen: State, last: LogEntry | undefined, queue: readonly Waiting[]): number =>
  hashOf(JSON.stringify([fingerprintOf(seen), last?.number, last?.at, queue.map(idOf)])) >>> 0;

export const playersRevision = (game: Game, snapshot: Snapshot, seat: Seat): number =>
  revisionOf(
    seenBy(game, snapshot.state, seat),
    latestPage(snapshot, seat).entries.at(-1),
    knownQueue(game, snapshot, seat),
  );

export function playersView(game: Game, snapshot: Snapshot, seat: Seat): View {
  const { record, state } = snapshot;
  const { entries, earlier } = latestPage(snapshot, seat);
  const seen = seenBy(game, state, seat);
  const queue = knownQueue(game, snapshot, seat);
  const [pending = null, ...alsoPending] = queue
    .map((waiting) => pendingView(game, state, waiting, seat))
    .toSorted((a, b) => Math.sign(b.questions.length) - Math.sign(a.questions.length));
  return {
    campaign: record.id,
    revision: revisionOf(seen, entries.at(-1), queue),
    seat,
    state: seen,
    pending,
    alsoPending,
    recent: Object.fromEntries(entries.map((entry) => [entry.number, entry])),
    earlier,
    last: null,
    undone: null,
  };
}
