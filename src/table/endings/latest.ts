import { type Sign, signOf, type Signs } from '../../engine/endings/signs.ts';
import type { CharacterId } from '../../engine/state.ts';
import type { LogEntry } from '../view.ts';
import { figureIn, findSign, whoseIs, wordsIn } from './reading.ts';

/** What the table is looking at until play moves on. */
export type Ending = { readonly entry: LogEntry } & (
  | { readonly kind: 'fight' }
  | {
      readonly kind: 'good-night';
      readonly gained: ReadonlyMap<CharacterId, number>;
      readonly isFinale: boolean;
    }
  | { readonly kind: 'last-time'; readonly text: string }
);

const QUIET: ReadonlySet<Sign | undefined> = new Set(['bookkeeping', 'loot', 'experience', 'note']);

/** Sharing out, writing down and tidying up, which an ending stays through. */
export const isQuiet = (signs: Signs, { events }: LogEntry): boolean =>
  events.every((event) => event.secret === true || QUIET.has(signOf(signs, event)));

export function experienceIn(signs: Signs, entries: readonly LogEntry[]): Map<CharacterId, number> {
  const gained = new Map<CharacterId, number>();
  for (const event of entries.flatMap(({ events }) => events)) {
    if (signOf(signs, event) !== 'experience') continue;
    for (const id of whoseIs(event)) gained.set(id, (gained.get(id) ?? 0) + figureIn(event, 'count'));
  }
  return gained;
}

export function latestEnding(signs: Signs, entries: readonly LogEntry[]): Ending | undefined {
  const at = entries.findLastIndex((each) => !isQuiet(signs, each));
  const entry = entries[at];
  if (!entry) return undefined;
  if (findSign(signs, entry, 'evening-ends'))
    return {
      kind: 'good-night',
      entry,
      gained: experienceIn(signs, entries.slice(at)),
      isFinale: entry.events.some(({ key }) => key === 'event.evening.finale'),
    };
  const story = entry.events.find(({ key }) => key === 'event.evening.last-time');
  if (story) return { kind: 'last-time', entry, text: wordsIn(story, 'text') };
  // Leaving a scene ends its fight too, and then the new scene is the news.
  const isOver =
    findSign(signs, entry, 'over', 'decided') && !findSign(signs, entry, 'scene', 'fight', 'chase');
  return isOver ? { kind: 'fight', entry } : undefined;
}
