import type { GameEvent } from '../engine/event.ts';
import type { CharacterId } from '../engine/state.ts';
import { isUnknown, listOf, type MessageKey, say, type Text, type Values, words } from '../engine/text.ts';
import { foldNames } from './alike-names.ts';
import { eventValues, harmLine } from './narrate.ts';
import { inSentence, type Names, type Translator } from './translator.ts';

/** A run of a sentence that is shown in one way. */
export type Piece = {
  readonly text: string;
  /** It is this character's name. */
  readonly who?: CharacterId;
  /** It may be a user's own words, so its letters and stops are left as they are. */
  readonly verbatim?: boolean;
  readonly mark?: 'harm' | 'healing' | 'grave' | 'special';
};

export type Reader = { readonly t: Translator; readonly names: Names };

export const plainText = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join('');

/** A list of names with its crowds folded. Anything else is left as it is. */
export const folded = ({ t, names }: Reader, text: Text): Text =>
  typeof text === 'object' && 'list' in text
    ? listOf(foldNames(text.list.map((each) => t.text(each, names))).map(words))
    : text;

/** A message cut at its values. Those are put in last, so that a name such as "{{who}}" stays a name. */
function piecesOf(reader: Reader, key: MessageKey, values: Values): (Piece & { slot?: string })[] {
  const { t, names } = reader;
  const slots = Object.entries(values).map(([name, value]): [string, Text | number] => [
    name,
    typeof value === 'number' || isUnknown(value) ? value : words(`{{${name}}}`),
  ]);
  return t
    .message(key, Object.fromEntries(slots))
    .split(/\{\{(\w+)\}\}/)
    .flatMap((part, at, parts) => {
      if (at % 2 === 0) return part === '' ? [] : { text: part };
      const value = values[part] as Text;
      const who = typeof value === 'object' && 'who' in value ? value.who : undefined;
      const isNameless = who !== undefined && names(who) === undefined;
      const said = t.text(part === 'names' ? folded(reader, value) : value, names);
      const text = at === 1 && parts[0] === '' ? said : inSentence(part, value, said);
      return { text: isNameless ? text.toLowerCase() : text, who, verbatim: !isNameless, slot: part };
    });
}

/** An event in the wording `key`. Its harm comes in brackets if the wording has no place for it. */
export function phraseOf(reader: Reader, event: GameEvent, key: MessageKey = event.key): Piece[] {
  const { harm, tone } = event;
  const mark = tone === 'grave' || tone === 'special' ? tone : undefined;
  const harmMark = harm !== undefined && harm < 0 ? 'healing' : 'harm';
  const amount = say('story.harm', { count: Math.abs(harm ?? 0) });
  const cut = piecesOf(reader, key, { harm: amount, ...eventValues(event) });
  const pieces = cut.map(({ slot, ...piece }): Piece => ({
    ...piece,
    mark: slot === 'harm' ? harmMark : mark,
  }));
  if (!harm || cut.some(({ slot }) => slot === 'harm')) return pieces;
  const { body, stop } = withoutStop(pieces);
  const figure: Piece = { text: harmLine(reader.t, harm), verbatim: true, mark: harmMark };
  return [...body, { text: ' (' }, figure, { text: `)${stop}` }];
}

export function withoutStop(pieces: readonly Piece[]): { body: Piece[]; stop: string } {
  const last = pieces.at(-1);
  const stop = (!last?.verbatim && last?.text.match(/[.!]$/)?.[0]) || '';
  if (!last || !stop) return { body: [...pieces], stop };
  return { body: [...pieces.slice(0, -1), { ...last, text: last.text.slice(0, -1) }], stop };
}

/** The first sentence, and what follows it. */
export function splitAtStop(pieces: readonly Piece[]): [first: Piece[], rest: Piece[]] {
  const at = pieces.findIndex(({ text, verbatim }) => !verbatim && text.includes('. '));
  const piece = pieces[at];
  if (!piece) return [[...pieces], []];
  const end = piece.text.indexOf('. ') + 1;
  return [
    [...pieces.slice(0, at), { ...piece, text: piece.text.slice(0, end) }],
    [{ ...piece, text: piece.text.slice(end + 1) }, ...pieces.slice(at + 1)],
  ];
}

export function withInitial(pieces: readonly Piece[], letters: 'upper' | 'lower'): Piece[] {
  const [first, ...rest] = pieces;
  if (!first || first.verbatim) return [...pieces];
  const initial = first.text.charAt(0);
  const text = (letters === 'upper' ? initial.toUpperCase() : initial.toLowerCase()) + first.text.slice(1);
  return [{ ...first, text }, ...rest];
}
