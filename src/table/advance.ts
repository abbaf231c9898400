import { subjectsOf } from '../engine/authority.ts';
import { isEdit } from '../engine/campaign-commands.ts';
import type { GameEvent } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import { type Attempt, attempt, tried } from '../engine/hosts/table-host.ts';
import type { Die } from '../engine/random.ts';
import { Refusal, refuse, type Refused, unlessRefused } from '../engine/refusal.ts';
import type { State } from '../engine/state.ts';
import { say, words } from '../engine/text.ts';
import { withBeliefs } from './beliefs.ts';
import { outOfBounds } from './bounds.ts';
import { entryOf } from './entry.ts';
import { participants } from './journal.ts';
import { idOf, isHeld, pendingOf, queueOf } from './queue.ts';
import type { Entry, Head, Story, Waiting } from './record.ts';
import { withCounts } from './seat-log.ts';
import { type StoredState, storedForm } from './stored-state.ts';
import type { Snapshot } from './view.ts';

// Several actions may wait at once. Each is replayed from the state in force, so one may finish before those that
// began earlier only if they would have gone the same way after it. Otherwise it is held, with its dice, until then.

export type Situation = Snapshot & { readonly game: Game; readonly die: Die };

export type Change = {
  readonly head: Head;
  readonly state: State;
  readonly entry?: Entry;
  /** It starts or stops a run. */
  readonly running?: boolean;
};

export type Begun = Omit<Waiting, 'events' | 'cast' | 'questions'>;

/** Every action saves the whole state, and the GM's screen loads it at once. */
const MOST_MEGABYTES = 32;

/** An `undefined` is gone after a reload, and patches would then miss it or tell a seat that it went. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export const withQueue = ({ record, state }: Situation, queue: readonly Waiting[]): Change => ({
  head: { state: record.state, cursor: record.cursor, pending: pendingOf(queue) },
  state,
});

/** Nothing is saved that couldn't be opened again. A campaign that is already too large may still be played. */
function storable({ game, record, state }: Situation, after: State): StoredState {
  const path = outOfBounds(game, state, after);
  if (path) refuse(say('refusal.out-of-bounds', { field: words(path.join(' › ')) }));
  const stored = storedForm(game, after, { whole: state, stored: record.state });
  const megabytes = (each: StoredState): number => JSON.stringify(each).length / 2 ** 20;
  const size = megabytes(stored);
  if (size > MOST_MEGABYTES && size > megabytes(record.state) + 0.01)
    refuse(say('refusal.campaign-full', { limit: MOST_MEGABYTES }));
  return stored;
}

/** It tells nothing yet, since it may go otherwise when its turn comes. */
const held = (begun: Begun): Waiting => asStored({ ...begun, events: [], cast: [], questions: [] });

function waitingAfter(begun: Begun, result: Attempt, state: State): Waiting {
  const answered = {
    ...begun,
    action: { ...begun.action, answers: { ...begun.action.answers, ...result.answers } },
  };
  if (result.status === 'done') return held(answered);
  const { events, questions } = result;
  return asStored({ ...answered, events, cast: participants(events, result.state, state), questions });
}

/** The waiting actions, played again from another state. */
export function replayed({ game, die }: Situation, queue: readonly Waiting[], state: State): Waiting[] {
  return queue.map((each) => {
    if (isHeld(each)) return each;
    const result = unlessRefused(() => attempt(game, state, each.action, die));
    return result ? waitingAfter(each, result, state) : held(each);
  });
}

function isDisturbed(game: Game, { action }: Waiting, before: State, after: State): boolean {
  const [was, is] = [before, after].map((state) => {
    const result = tried(game, state, action);
    return JSON.stringify(result?.status === 'waiting' && [result.events, result.questions]);
  });
  return was !== is;
}

function finished(situation: Situation, begun: Begun, events: readonly GameEvent[], after: State): Change {
  const { record, state, recent } = situation;
  const { action, author, secret, auto, entered } = begun;
  const story: Story = asStored({
    action,
    author,
    secret,
    auto,
    entered,
    events,
    cast: participants(events, after, state),
  });
  const others = queueOf(record.pending).filter((each) => idOf(each) !== idOf(begun));
  const pending = pendingOf(replayed(situation, others, after));
  const head = { state: storable(situation, after), cursor: record.cursor + 1, pending };
  const entry = withCounts(entryOf(head.cursor, story, record.state, head.state), recent.at(-1));
  return { head, state: after, entry };
}

/** Other players can't know of it, so a tap of theirs that it bars waits instead. */
function isHiddenTurn({ game, state }: Situation, { action }: Begun): boolean {
  const acting = game.rules.acting(state);
  const unseen = state.cast.filter(
    (each) => each.hidden && !subjectsOf(game, action.command).includes(each.id),
  );
  return acting.length > 0 && acting.every((id) => unseen.some((each) => each.id === id));
}

/** Plays an action, new or waiting, as far as its answers reach. It throws a `Refusal` if a rule bars it. */
export function advance(situation: Situation, begun: Begun): Change {
  const { game, record, state, die } = situation;
  const queue = queueOf(record.pending);
  const place = queue.findIndex((each) => idOf(each) === idOf(begun));
  const wait = (waiting: Waiting): Change =>
    withQueue(situation, place < 0 ? [...queue, waiting] : queue.with(place, waiting));
  if (begun.author !== null && isHiddenTurn(situation, begun) && !tried(game, state, begun.action))
    return wait(held(begun));

  const result = attempt(game, state, begun.action, die);
  // An edit always goes ahead, so that a sheet can be corrected while its owner's roll waits.
  const earlier = isEdit(begun.action.command) ? [] : queue.slice(0, place < 0 ? undefined : place);
  const mustWait =
    result.status === 'waiting' ||
    earlier.some((each) => !isHeld(each) && isDisturbed(game, each, state, result.state));
  if (mustWait) return wait(waitingAfter(begun, result, state));
  const action = { ...begun.action, answers: result.answers };
  const after = withBeliefs(game, state, result.state, action, begun.secret);
  return finished(situation, { ...begun, action }, result.events, after);
}

/** Whoever tapped was told yes long ago, so it is the log that says why nothing came of it. */
function lapsed(situation: Situation, waiting: Waiting, { reason, rule }: Refused): Change {
  const [who] = subjectsOf(situation.game, waiting.action.command);
  const isHere = situation.state.cast.some(({ id }) => id === who);
  const event: GameEvent = isHere
    ? { key: 'event.lapsed.who', who, rule, values: { reason } }
    : { key: 'event.lapsed', rule, values: { reason } };
  const secret = waiting.secret || waiting.author === null;
  return finished(situation, { ...waiting, secret, entered: undefined }, [event], situation.state);
}

/** The next step of the first held action whose turn has come, if there is one. */
export function proceed(situation: Situation): Change | undefined {
  for (const waiting of queueOf(situation.record.pending).filter(isHeld)) {
    try {
      const change = advance(situation, waiting);
      const isStillHeld = queueOf(change.head.pending).some(
        (each) => idOf(each) === idOf(waiting) && isHeld(each),
      );
      if (!isStillHeld) return change;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return lapsed(situation, waiting, error.refused);
    }
  }
  return undefined;
}
