import type { RuleText } from '../../engine/reference.ts';

/** A keyboard has no true minus sign, so "-2" must find "−2". */
const fold = (text: string): string => text.toLowerCase().replaceAll('−', '-');

export const termsOf = (query: string): string[] => fold(query).split(/\s+/).filter(Boolean);

/** The rules that hold every term, those with it in their title first. `besides` is what else a rule's card shows. */
export function searchRules(
  rules: readonly RuleText[],
  terms: readonly string[],
  besides: (rule: RuleText) => readonly string[],
): RuleText[] {
  const inTitle = ({ title }: RuleText): number => terms.filter((term) => fold(title).includes(term)).length;
  return rules
    .filter((rule) => {
      const { id, title, statements, example } = rule;
      const texts = [
        id.split('/')[1],
        title,
        ...statements.map(({ text }) => text),
        example,
        ...besides(rule),
      ];
      const all = fold(texts.join('\n'));
      return terms.every((term) => all.includes(term));
    })
    .toSorted((a, b) => inTitle(b) - inTitle(a));
}

/** Cuts a text so that every second piece is a match. */
export function splitAtTerms(text: string, terms: readonly string[]): string[] {
  if (terms.length === 0) return [text];
  const patterns = terms.map((term) =>
    term.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('-', '[-−]'),
  );
  return text.split(new RegExp(`(${patterns.join('|')})`, 'i'));
}
