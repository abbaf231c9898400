import { type Sign, signOf, type Signs } from '../../engine/endings/signs.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { CharacterId, Settings } from '../../engine/state.ts';
import { counted, type Text, type Values, words } from '../../engine/text.ts';
import { mentionedIn } from '../journal.ts';
import { censorEvents } from '../secrets.ts';
import { sightOf } from '../sight.ts';
import { type Seat, VIEWER } from '../seat.ts';
import type { LogEntry, Page, View } from '../view.ts';

/** A pause this long ends an evening. */
const HOURS_BETWEEN_EVENINGS = 6;

/** So that a log with no beginning in it is not read for ever. */
const MOST_PAGES = 150;

export const isLongPause = (from: number, to: number): boolean =>
  to - from > HOURS_BETWEEN_EVENINGS * 3_600_000;

/** What the whole table knows of these entries. Endings are made of that alone, so the GM's say what the TV's do. */
function knownToAll(entries: readonly LogEntry[], seat: Seat, settings: Settings): LogEntry[] {
  if (seat.role !== 'gm') return [...entries];
  return entries.flatMap((entry) => {
    const events = entry.secret ? [] : censorEvents(entry.events, sightOf(VIEWER, entry.cast, settings));
    return events.length > 0 ? { ...entry, events, cast: mentionedIn(events, entry.cast) } : [];
  });
}

export const recentlyKnown = ({ recent, seat, state }: View): LogEntry[] =>
  knownToAll(Object.values(recent), seat, state.settings);

/** What the table knows of the log, read backwards by the page until it `isEnough`. */
export async function readKnown(
  view: View,
  page: (upTo: number) => Promise<Page>,
  isEnough: (entries: readonly LogEntry[]) => boolean,
): Promise<LogEntry[]> {
  let entries = recentlyKnown(view);
  for (let { earlier } = view, pages = 0; earlier > 0 && pages < MOST_PAGES && !isEnough(entries); pages++) {
    const read = await page(earlier);
    entries = [...knownToAll(read.entries, view.seat, view.state.settings), ...entries];
    earlier = read.earlier;
  }
  return entries;
}

export const findSign = (
  signs: Signs,
  { events }: Pick<LogEntry, 'events'>,
  ...wanted: Sign[]
): GameEvent | undefined => events.find((event) => wanted.some((sign) => sign === signOf(signs, event)));

export function itemsOf(text: Text | number | undefined): readonly Text[] {
  if (text === undefined || typeof text === 'number') return [];
  return typeof text === 'object' && 'list' in text ? text.list : [text];
}

/** Whom an event is about. */
export function whoseIs({ who, values }: GameEvent): CharacterId[] {
  if (who !== undefined) return [who];
  return itemsOf(values?.['names']).flatMap((name) =>
    typeof name === 'object' && 'who' in name ? name.who : [],
  );
}

export function wordsIn({ values }: GameEvent, name: string): string {
  const text = values?.[name];
  return typeof text === 'object' && 'words' in text ? text.words : '';
}

export function figureIn({ values }: GameEvent, name: string): number {
  const figure = values?.[name];
  return typeof figure === 'number' ? figure : 0;
}

export const countedWords = (names: readonly string[]): Values => counted(names.map(words));
