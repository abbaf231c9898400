import { spotlightOf } from '../../engine/adventures/spotlight.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { Game } from '../../engine/game.ts';
import { same } from '../../engine/same.ts';
import type { State } from '../../engine/state.ts';
import { allPending, type LogEntry, type Told, type View } from '../../table/view.ts';
import {
  type Beat,
  cheersIn,
  hasDiceToShow,
  isInTurns,
  isSlight,
  isWorthShowing,
  startOfGroup,
} from './beats.ts';

/** A view, with what the stage remembers of the views before it. */
export type Staging = {
  readonly view: View;
  /** The first is on screen. */
  readonly queue: readonly Beat[];
  /** The newest, also when its time is over. */
  readonly latest: Beat | undefined;
  readonly beats: number;
  /** The entries that it has had, so that a redo is no news. */
  readonly known: readonly string[];
  /** The events that it has shown of actions that are still waiting. */
  readonly shown: readonly string[];
  /** A fight has gone on since the GM last showed something. */
  readonly isSpotlightStale: boolean;
  /** The scene's fight is over, and nothing has happened on its board since. */
  readonly isBoardDeserted: boolean;
};

/** When foes play faster than anyone reads, the stage skips ahead rather than fall further behind. */
const MOST_QUEUED = 4;

const MOST_KNOWN = 200;

const entriesOf = ({ recent }: View): LogEntry[] => Object.values(recent);

const sourceOf = ({ number, at }: LogEntry): string => `${number}/${at}`;

/** It stays the same when the GM waives a modifier afterwards. */
const markOf = ({ key, who, target, roll }: GameEvent): string =>
  JSON.stringify([key, who, target, roll?.faces]);

/** Takes the marks of those that have been shown out of `marks`, and gives the others. */
function takeFresh(events: readonly GameEvent[], marks: string[]): GameEvent[] {
  return events.filter((event) => {
    const at = marks.indexOf(markOf(event));
    if (at >= 0) marks.splice(at, 1);
    return at < 0;
  });
}

/** What was there before the stage opened is no news. */
export const openStage = (game: Game, view: View): Staging => ({
  view,
  queue: [],
  latest: undefined,
  beats: 0,
  known: entriesOf(view).map(sourceOf),
  shown: allPending(view).flatMap(({ events }) => events.map(markOf)),
  isSpotlightStale: game.rules.round(view.state) !== null,
  isBoardDeserted: false,
});

function trimmed(queue: readonly Beat[]): readonly Beat[] {
  const spare = queue.slice(1, -1).filter(({ cheers }) => cheers.length === 0);
  const skipped = spare.find(isSlight) ?? spare[0];
  return queue.length > MOST_QUEUED && skipped ? trimmed(queue.filter((beat) => beat !== skipped)) : queue;
}

/** Heroes who roll in turn faster than the stage shows it share a result, so that it is never more than one behind. */
function joined(queue: readonly Beat[], beat: Beat): readonly Beat[] {
  const last = queue.slice(1).at(-1);
  const { told } = beat;
  if (!last || !isInTurns(told.events) || !same(last.told.events[0], told.events[0])) return [...queue, beat];
  const marks = [...last.fresh, ...beat.fresh].map(markOf);
  const stale = takeFresh(told.events.toReversed(), marks);
  const fresh = told.events.filter((event) => !stale.includes(event));
  return queue.with(-1, { ...beat, fresh, cheers: cheersIn(fresh, told.cast) });
}

/** The GM reads something aloud as each of these begins. */
const isOpening = ({ key }: GameEvent): boolean => /^event\.(cue|evening\.(ends|begins))$/.test(key);

const layoutOf = ({ board, cast }: State): unknown => [board, cast.map(({ id, at }) => [id, at])];

function isDeserted({ rules }: Game, { view, isBoardDeserted }: Staging, state: State): boolean {
  if (!state.shown || rules.round(state) !== null) return false;
  return rules.round(view.state) !== null || (isBoardDeserted && same(layoutOf(view.state), layoutOf(state)));
}

/** Queues what has happened between the stage's view and this one, and drops what has been taken back. */
export function follow(game: Game, staging: Staging, view: View): Staging {
  const [before, after] = [entriesOf(staging.view), entriesOf(view)];
  const sources = after.map(sourceOf);
  const undone = before.filter((entry) => entry.number > view.earlier && !sources.includes(sourceOf(entry)));
  // An undo also uncovers an old entry at the start of the page.
  const news = after.filter(
    (entry) => entry.number > staging.view.earlier && !staging.known.includes(sourceOf(entry)),
  );
  // An action that comes back with other dice repeats the rest of them.
  const marks = [...staging.shown, ...undone.flatMap(({ events }) => events.map(markOf))];
  const beats: Beat[] = [];
  const add = (source: string, told: Told, fresh: readonly GameEvent[]): number =>
    beats.push({ id: staging.beats + beats.length, source, told, fresh, cheers: cheersIn(fresh, told.cast) });

  // A new scene announces itself, and what happened in the last one is over.
  const opening = news.findLastIndex(({ events }) => events.some(({ key }) => key === 'event.scene.started'));
  for (const entry of news.slice(opening + 1)) {
    const fresh = takeFresh(entry.events, marks);
    if (isWorthShowing(game.display, fresh)) add(sourceOf(entry), entry, fresh);
  }
  const waiting = allPending(view);
  const shown = waiting.length > 0 ? [...marks] : [];
  for (const pending of waiting) {
    const events = pending.events.slice(0, startOfGroup(pending));
    const fresh = takeFresh(events, marks);
    if (!fresh.some(hasDiceToShow)) continue;
    add(pending.id, { ...pending, events }, fresh);
    shown.push(...fresh.map(markOf));
  }

  const isCancelled = ({ source }: Beat): boolean =>
    news.length === 0 &&
    allPending(staging.view).some(({ id }) => id === source) &&
    !waiting.some(({ id }) => id === source);
  const stands = (beat: Beat): boolean => undone.length === 0 && opening < 0 && !isCancelled(beat);
  const isFight = game.rules.round(view.state) !== null;
  const spotlight = spotlightOf(view.state);
  const isShownAnew = !same(spotlight, spotlightOf(staging.view.state));
  const begun = allPending(staging.view).flatMap(({ events }) => events.filter(isOpening).map(markOf));
  const openings = [...news, ...waiting].flatMap(({ events }) => events.filter(isOpening));
  // What is read aloud and what is on the stage must agree, so results don't outstay a GM who has moved on.
  const hasMovedOn = (isShownAnew && spotlight !== undefined) || takeFresh(openings, begun).length > 0;
  const held = hasMovedOn ? [] : staging.queue.filter(stands);
  return {
    view,
    queue: trimmed(beats.reduce(joined, held)),
    latest: beats.at(-1) ?? (staging.latest && stands(staging.latest) ? staging.latest : undefined),
    beats: staging.beats + beats.length,
    known: [...staging.known, ...news.map(sourceOf)].slice(-MOST_KNOWN),
    shown,
    isSpotlightStale: isFight && !isShownAnew && (beats.length > 0 || staging.isSpotlightStale),
    isBoardDeserted: isDeserted(game, staging, view.state),
  };
}
