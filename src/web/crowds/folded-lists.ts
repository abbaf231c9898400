import { listOf, type Text, words } from '../../engine/text.ts';
import { foldNames } from '../../text/alike-names.ts';

/** A message with a crowd's name said once in each of its lists, as in the log: "Rat 1–10 and Tuva". */
export function withFoldedLists(t: (text: Text) => string, text: Text): Text {
  if (typeof text === 'string' || !('values' in text)) return text;
  const values = Object.entries(text.values).map(([name, value]): [string, Text | number] => [
    name,
    typeof value === 'object' && 'list' in value
      ? listOf(foldNames(value.list.map((each) => t(each))).map(words))
      : value,
  ]);
  return { ...text, values: Object.fromEntries(values) };
}
