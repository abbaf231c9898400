import { same } from '../same.ts';
import { abridged } from '../shorten.ts';
import { say, type Text, words } from '../text.ts';
import type { Entry } from './entries.ts';

const LONGEST_EXCERPT = 40;

const wordsIn = (text: string): string[] => text.match(/\S+/g) ?? [];

const excerpt = (passage: readonly string[]): Text => words(abridged(passage.join(' '), LONGEST_EXCERPT));

/** Without the words that both begin and end with. */
function differingParts(old: string[], now: string[]): [old: string[], now: string[]] {
  const isSame = (one = '', other = ''): boolean => one.replace(/[,.;]$/, '') === other.replace(/[,.;]$/, '');
  const shared = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shared && isSame(old[start], now[start])) start++;
  while (start + end < shared && isSame(old.at(-1 - end), now.at(-1 - end))) end++;
  return [old.slice(start, old.length - end), now.slice(start, now.length - end)];
}

function passageChange(field: Text, before: string, after: string): Text {
  const whole = [wordsIn(before), wordsIn(after)] as const;
  const [gone, come] = differingParts(...whole);
  if (come.length === 0 && gone.length === 0) return say('change.other', { field });
  if (gone.length === 0) return say('change.text.added', { field, text: excerpt(come) });
  if (come.length === 0) return say('change.text.removed', { field, text: excerpt(gone) });
  const [from, to] = Math.max(before.length, after.length) <= LONGEST_EXCERPT ? whole : [gone, come];
  return say('change.text', { field, from: excerpt(from), to: excerpt(to) });
}

function changeOf(before: Entry | undefined, after: Entry | undefined): Text[] {
  const { label, unset, inFull = label, passage } = (after ?? before) as Entry;
  if (passage !== undefined)
    return before?.passage === passage ? [] : [passageChange(label, before?.passage ?? '', passage)];
  if (unset === undefined && !(before && after))
    return [say(after ? 'change.gained' : 'change.lost', { thing: inFull })];
  if (before?.mark !== after?.mark) return [say('change.other', { field: label })];
  const [from, to] = [before?.value ?? unset, after?.value ?? unset];
  return from === undefined || to === undefined || same(from, to)
    ? []
    : [say('figure.change', { field: label, from, to })];
}

function byId(entries: Entry | readonly Entry[]): Map<string, Entry> {
  const counts = new Map<string | undefined, number>();
  return new Map(
    [entries].flat().map((entry) => {
      counts.set(entry.id, (counts.get(entry.id) ?? 0) + 1);
      return [`${counts.get(entry.id)} ${entry.id}`, entry];
    }),
  );
}

/** Such as "Climbing 1 → 2" and "gained Sword", between two readings of one field. */
export function changesBetween(before: Entry | readonly Entry[], after: Entry | readonly Entry[]): Text[] {
  const [old, now] = [byId(before), byId(after)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((id) => changeOf(old.get(id), now.get(id)));
}

/** With commas alone, since "and" suits no list of arrows. It is split in halves, so that a long one isn't deep. */
export function inARow(changes: readonly Text[]): Text {
  if (changes.length < 2) return changes[0] ?? 'nothing';
  const half = Math.ceil(changes.length / 2);
  return say('change.and', { first: inARow(changes.slice(0, half)), next: inARow(changes.slice(half)) });
}
