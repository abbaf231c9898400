import type { GameEvent } from '../engine/event.ts';
import type { Text } from '../engine/text.ts';
import type { Translator } from './translator.ts';

/** Follows a figure that is ours and not the book's. */
export const STAND_IN_MARK = '*';

/** Text that has room for a footnote marks its stand-ins. A line that may be read alone, as in `--json`, names them. */
export type StandIns = 'marked' | 'named';

/** The wordings that have the mark in them are those whose keys end in `.stand-in`. */
export function hasStandInMark(text: Text | number): boolean {
  if (typeof text !== 'object') return String(text).endsWith('.stand-in');
  if ('list' in text) return text.list.some(hasStandInMark);
  return 'key' in text && [text.key, ...Object.values(text.values)].some(hasStandInMark);
}

export const restsOnStandIn = ({ standIn, sums = [] }: Pick<GameEvent, 'standIn' | 'sums'>): boolean =>
  standIn === true || sums.some(({ parts }) => parts.some((part) => part.standIn));

/** The one footnote under a text, if it needs one. */
export const footnoteIf = (t: Translator, isMarked: boolean): string[] =>
  isMarked ? [t.text('stand-in.footnote')] : [];
