import type { Source } from './terms.ts';

export type Statement = { readonly source: Exclude<Source, 'own'>; readonly text: string };

/** A rule in words. Its options and tables are not repeated here: they are shown from the game's own. */
export type RuleText<Id extends string = string> = {
  readonly id: Id;
  readonly title: string;
  readonly statements: readonly Statement[];
  readonly example?: string;
  /** One line for the printed GM screen, which has room only for the rules that get looked up in play. */
  readonly gist?: string;
};

export type RuleGroup<Id extends string = string> = {
  readonly title: string;
  readonly rules: readonly RuleText<Id>[];
};

/** A game's rules in one language. */
export type Reference = {
  readonly title: string;
  /** Whose game it is, and what to know before reading any rule. */
  readonly about: string;
  readonly groups: readonly RuleGroup[];
};

const marked =
  (source: Statement['source']) =>
  (text: string): Statement => ({ source, text });

export const ruling = marked('ruling');
export const baseGame = marked('base-game');
export const weaponList = marked('weapon-list');
export const standIn = marked('stand-in');

/** A bare string is what the game's own text says. */
export function rule<const Id extends string>(
  id: Id,
  title: string,
  statements: readonly (string | Statement)[],
  extras: Pick<RuleText, 'example' | 'gist'> = {},
): RuleText<Id> {
  const all = statements.map((each) => (typeof each === 'string' ? marked('rules')(each) : each));
  return { id, title, statements: all, ...extras };
}

export const group = <Rules extends RuleText[]>(
  title: string,
  ...rules: Rules
): RuleGroup<Rules[number]['id']> => ({ title, rules });

export type RuleIdsOf<English extends Reference> = English['groups'][number]['rules'][number]['id'];

export const rulesOf = ({ groups }: Reference): RuleText[] => groups.flatMap(({ rules }) => rules);
