import './rule-card.css';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Game, OptionSpec } from '../../engine/game.ts';
import { rulesOf, type RuleText } from '../../engine/reference.ts';
import type { RuleId } from '../../engine/state.ts';
import { keyFor } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Badge, SourceMark } from '../ui/notice.tsx';
import { splitAtTerms, type Term } from './search/terms.ts';
import { useReference } from './use-reference.ts';

export const rulePath = (rule: RuleId): string => `/rules/read/${rule}`;

export const optionsOf = (game: Game, rule: string): OptionSpec[] =>
  game.options.filter((option) => option.rule === rule);

type Props = {
  readonly rule: RuleText;
  /** Words that were searched for. */
  readonly terms?: readonly Term[];
};

/** A rule's statements with their marks, and how this campaign has set its options. */
export function RuleBody({ rule, terms = [] }: Props): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const marked = (text: string): ReactNode =>
    splitAtTerms(text, terms).map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
  return (
    <>
      <h3>{marked(rule.title)}</h3>
      {rule.statements.map(({ source, text }) => (
        <p key={text}>
          {source !== 'rules' && <SourceMark source={source} />} {marked(text)}
        </p>
      ))}
      {optionsOf(game, rule.id).map(({ id }) => (
        <p key={id}>
          <Badge tone="good">{t('rules.option')}</Badge> <b>{marked(t(keyFor('option', id)))}</b>
          {' – '}
          {marked(t(keyFor('option', id, state.options[id], 'explained')))}
        </p>
      ))}
      {rule.example && (
        <p className="rule-example">
          <b>{t('rules.example')}</b> {marked(rule.example)}
        </p>
      )}
    </>
  );
}

/** One rule, for a dialog that explains a number. */
export function RuleCard({ rule }: { readonly rule: RuleId }): ReactNode {
  const t = useT();
  const text = rulesOf(useReference()).find(({ id }) => id === rule);
  // An old log entry may name a rule that has since been merged into another.
  if (!text) return null;
  return (
    <article className="rule" data-rule={rule}>
      <RuleBody rule={text} />
      <Link className="rule-link" to={rulePath(rule)}>
        {t('rules.in-reference')} <ArrowRight size={16} aria-hidden />
      </Link>
    </article>
  );
}
