import type { Adventure } from '../src/engine/adventures/types.ts';

/** The longest run of plain words in a text, which Markdown and JSON both leave as it is. */
export const phraseOf = (text = ''): string =>
  text
    .split(/[*\\\n"]+/)
    .map((part) => part.replace(/^(-|#+|\d\.) /, '').trim())
    .toSorted((a, b) => b.length - a.length)[0]!;

/** Those of the GM's notes on an adventure, its scenes and its people that can be found in `sent`. */
export const notesIn = (sent: string, adventure: Adventure): string[] =>
  [adventure, ...adventure.scenes, ...adventure.scenes.flatMap(({ people = [] }) => people)]
    .map(({ notes }) => phraseOf(notes))
    .filter((phrase) => sent.includes(phrase));
