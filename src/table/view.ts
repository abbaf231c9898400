import type { GameEvent } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import type { Action } from '../engine/hosts/table-host.ts';
import type { Question } from '../engine/question.ts';
import type { CharacterId, Settings, State } from '../engine/state.ts';
import { mentionedIn } from './journal.ts';
import { Memo } from './memo.ts';
import type { CampaignRecord, Entry, Participant, Pending, Story } from './record.ts';
import type { Seat } from './seat.ts';
import { censorEvents, censorQuestion, censorState, type Sight, sightOf } from './secrets.ts';

export type Told = {
  readonly events: readonly GameEvent[];
  readonly cast: readonly Participant[];
  readonly secret: boolean;
};

export type LogEntry = Told & {
  readonly number: number;
  readonly at: string;
  readonly author: string | null;
};

export type PendingView = Told & {
  /** The questions that this seat may answer. */
  readonly questions: readonly Question[];
  /** `null` is the GM. */
  readonly waitingFor: readonly (CharacterId | null)[];
  /** For working out odds. Left out where it would tell the seat a secret. */
  readonly action: Action | null;
};

/** All that a seat gets to know of a campaign. */
export type View = {
  readonly campaign: string;
  readonly revision: number;
  readonly seat: Seat;
  readonly state: State;
  readonly pending: PendingView | null;
  /** The latest entries, by number so that a new one is a small change. Earlier ones are fetched by the page. */
  readonly recent: Readonly<Record<string, LogEntry>>;
  /** The number of the newest entry that `recent` doesn't reach. */
  readonly earlier: number;
  /** For the GM: the actions on either side of the cursor. */
  readonly last: (Told & Pick<Entry, 'action'>) | null;
  readonly undone: (Told & Pick<Entry, 'action'>) | null;
};

export type Snapshot = {
  readonly record: CampaignRecord;
  /** The record's state, with whole tables and options. */
  readonly state: State;
  readonly recent: readonly Entry[];
  readonly undone: Entry | undefined;
};

function tell(story: Story, sight: Sight): Told {
  const events = story.secret ? [] : censorEvents(story.events, sight);
  return { events, cast: mentionedIn(events, story.cast), secret: false };
}

// Most seats have the same sight, so they share one reading, which also makes their views quick to compare.
const entryReadings = new Memo<Entry, string, LogEntry>();
const stateReadings = new Memo<State, string, State>();

/** Of one cast, who is hidden follows from who is veiled. */
const keyOf = ({ foeHealth, veiled }: Sight): string => JSON.stringify([foeHealth, ...veiled]);

function readingOf(entry: Entry, seat: Seat, settings: Settings): LogEntry {
  const { number, at, author, events, cast, secret } = entry;
  if (seat.role === 'gm')
    return entryReadings.of(entry, 'gm', () => ({ number, at, author, events, cast, secret }));
  const sight = sightOf(seat, cast, settings);
  return entryReadings.of(entry, keyOf(sight), () => ({ number, at, author, ...tell(entry, sight) }));
}

function stateFor(game: Game, state: State, seat: Seat): State {
  if (seat.role === 'gm') return state;
  const sight = sightOf(seat, state.cast, state.settings);
  return stateReadings.of(state, keyOf(sight), () => censorState(game, state, sight));
}

/** The entries that a seat may read. What was hidden at the time stays hidden. */
export function viewEntries(state: State, entries: readonly Entry[], seat: Seat): LogEntry[] {
  return entries
    .map((entry) => readingOf(entry, seat, state.settings))
    .filter(({ events }) => events.length > 0);
}

/** Whether the action names someone hidden, or lists what goes into a foe's number, such as modifiers or traits. */
function isTelling({ action, author }: Pending, { cast }: State, { hidden }: Sight): boolean {
  const written = JSON.stringify(action);
  if ([...hidden].some((id) => written.includes(id))) return true;
  const listed: unknown[] = [action.waive, ...Object.values(action.command)].filter(Array.isArray).flat();
  const isGms = author === null || action.waive !== undefined;
  return isGms && listed.some((item) => !cast.some(({ id }) => id === item));
}

function viewPending(state: State, pending: Pending, seat: Seat): PendingView {
  const { events, cast, secret, questions, action } = pending;
  if (seat.role === 'gm') {
    return { events, cast, secret, questions, action, waitingFor: questions.map(({ by }) => by ?? null) };
  }
  if (secret || questions.some(({ kind, by }) => kind === 'choice' && by === undefined)) {
    return { events: [], cast: [], secret: false, questions: [], action: null, waitingFor: [null] };
  }
  const sight = sightOf(seat, [...state.cast, ...cast], state.settings);
  const own = questions.filter(({ by }) => by !== undefined && seat.characters.includes(by));
  return {
    ...tell(pending, sight),
    questions: own.map((question) => censorQuestion(question, sight)),
    action: own.some(({ kind }) => kind === 'choice') && !isTelling(pending, state, sight) ? action : null,
    waitingFor: questions.map(({ by }) => (by === undefined || sight.hidden.has(by) ? null : by)),
  };
}

function headline(entry: Entry | undefined): View['last'] {
  return entry
    ? { events: entry.events.slice(0, 1), cast: entry.cast, secret: entry.secret, action: entry.action }
    : null;
}

/** The one way from a campaign to a screen. */
export function viewFor(game: Game, { record, state, recent, undone }: Snapshot, seat: Seat): View {
  const { id, revision, pending, cursor } = record;
  const gm = seat.role === 'gm';
  return {
    campaign: id,
    revision,
    seat,
    state: stateFor(game, state, seat),
    pending: pending && viewPending(state, pending, seat),
    recent: Object.fromEntries(viewEntries(state, recent, seat).map((entry) => [entry.number, entry])),
    earlier: cursor - recent.length,
    last: gm ? headline(recent.at(-1)) : null,
    undone: gm ? headline(undone) : null,
  };
}
