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

/** A word of its own counts for most, and the inside of one for least: "fall" is also in "anfall". */
function shareOf(piece: string, text: string): number {
  const parts = text.split(piece);
  const shares = parts.slice(1).map((after, index) => {
    if (/\p{L}/u.test(parts[index]?.slice(-1) ?? '')) return 0.2;
    return /^\p{L}/u.test(after) ? 0.6 : 1;
  });
  return Math.max(0, ...shares);
}

const weightOf = (piece: string, { layers }: Entry): number =>
  layers.reduce((sum, text, layer) => sum + shareOf(piece, text) * (LAYER_WEIGHTS[layer] ?? 0), 0);

function scoreOf({ whole, stems }: Term, entry: Entry): number {
  // A compound needs its first part, which says what kind of thing the rest is.
  const [first = 0, ...rest] = stems.map((stem) => weightOf(stem, entry));
  return first && first + Math.max(0, ...rest) / 4 + weightOf(whole, entry);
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
