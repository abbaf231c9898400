import type { RuleText } from '../../../engine/reference.ts';
import { KEYWORDS } from './keywords.ts';
import { fold, type Term, termsOf } from './terms.ts';

/** A rule's folded words, from those that say most about what it is for. */
type Entry = { readonly rule: RuleText; readonly layers: readonly string[] };

const LAYER_WEIGHTS = [8, 5, 1];

function entryOf(rule: RuleText, besides: readonly string[]): Entry {
  const { id, title, statements, example } = rule;
  const keywords: Readonly<Record<string, string | undefined>> = KEYWORDS;
  const layers = [
    [title],
    [id.split('/')[1], keywords[id]],
    [...statements.map(({ text }) => text), example, ...besides],
  ];
  return { rule, layers: layers.map((texts) => fold(texts.join('\n'))) };
}

/** More for a title, and for the start of a word: "fall" is also in "anfall". */
function weightOf(piece: string, { layers }: Entry): number {
  const weights = layers.map((text, layer) => {
    const before = text.split(piece).slice(0, -1);
    const share = before.some((part) => !/\p{L}/u.test(part.slice(-1))) ? 1 : before.length > 0 ? 0.3 : 0;
    return share * (LAYER_WEIGHTS[layer] ?? 0);
  });
  return weights.reduce((sum, weight) => sum + weight);
}

function scoreOf({ whole, stems }: Term, entry: Entry): number {
  // A compound needs its first part, which says what kind of thing the rest is.
  const [first = 0, ...rest] = stems.map((stem) => weightOf(stem, entry));
  return first && first + Math.max(0, ...rest) + weightOf(whole, entry);
}

type Found = { readonly terms: readonly Term[]; readonly rules: readonly RuleText[] };

/** The rules that hold every word in some form, the likeliest first. `besides` is what else a rule's card shows. */
export function searchRules(
  rules: readonly RuleText[],
  query: string,
  besides: (rule: RuleText) => readonly string[],
): Found {
  const entries = rules.map((rule) => entryOf(rule, besides(rule)));
  const terms = termsOf(query, entries.flatMap(({ layers }) => layers).join('\n'));
  const scored = entries.flatMap((entry) => {
    const scores = terms.map((term) => scoreOf(term, entry));
    return scores.includes(0) ? [] : { rule: entry.rule, score: scores.reduce((sum, each) => sum + each, 0) };
  });
  return { terms, rules: scored.toSorted((a, b) => b.score - a.score).map(({ rule }) => rule) };
}
