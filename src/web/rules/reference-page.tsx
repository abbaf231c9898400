import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { rulesOf, type RuleText } from '../../engine/reference.ts';
import { keyFor, words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Badge, Empty, SourceMark } from '../ui/notice.tsx';
import { optionsOf, RuleBody } from './rule-card.tsx';
import { searchRules } from './search/search.ts';
import type { Term } from './search/terms.ts';
import { useReference } from './use-reference.ts';

function goTo(id: string): void {
  const element = document.getElementById(id);
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}

type ListProps = { readonly rules: readonly RuleText[]; readonly terms?: readonly Term[] };

function RuleList({ rules, terms }: ListProps): ReactNode {
  return rules.map((rule) => (
    <article key={rule.id} id={rule.id} className="panel rule" data-rule={rule.id} tabIndex={-1}>
      <RuleBody rule={rule} terms={terms} />
    </article>
  ));
}

function Marks(): ReactNode {
  const t = useT();
  const reference = useReference();
  const used = new Set(
    rulesOf(reference).flatMap(({ statements }) => statements.map(({ source }) => source)),
  );
  return (
    <section className="panel rule">
      <h2>{reference.title}</h2>
      <p>{reference.about}</p>
      <details className="rule-marks">
        <summary>{t('rules.marks')}</summary>
        <div className="rule">
          {[...used].map((source) => (
            <p key={source}>
              {source !== 'rules' && <SourceMark source={source} />} {t(`rules.mark.${source}`)}
            </p>
          ))}
          <p>
            <Badge tone="good">{t('rules.option')}</Badge> {t('rules.mark.option')}
          </p>
        </div>
      </details>
    </section>
  );
}

function Contents(): ReactNode {
  const t = useT();
  return (
    <nav className="rule-contents" aria-label={t('rules.contents')}>
      {useReference().groups.map(({ title }, index) => (
        <Button key={title} variant="quiet" onClick={() => goTo(`rule-group-${index}`)}>
          {title}
        </Button>
      ))}
    </nav>
  );
}

/** Every rule, or those that a search finds. It opens at `at`. */
export function ReferencePage({ at }: { readonly at: string | undefined }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const reference = useReference();
  const [query, setQuery] = useState('');
  useEffect(() => {
    // After the shell has scrolled the new page to its top.
    const frame = requestAnimationFrame(() => at && goTo(at));
    return () => cancelAnimationFrame(frame);
  }, [at]);
  const { terms, rules: found } = searchRules(rulesOf(reference), query, (rule) => [
    ...rule.statements.flatMap(({ source }) => (source === 'rules' ? [] : t(`source.${source}`))),
    ...optionsOf(game, rule.id).flatMap(({ id }) => [
      t(keyFor('option', id)),
      t(keyFor('option', id, state.options[id], 'explained')),
    ]),
  ]);
  return (
    <div className="reference">
      <div className="reference-side stack">
        <TextField type="search" label={t('rules.search')} value={query} maxLength={80} onChange={setQuery} />
        {terms.length === 0 && <Contents />}
      </div>
      <div className="stack">
        <h2 className="rule-count" aria-live="polite" hidden={terms.length === 0}>
          {t('rules.found', { count: found.length })}
        </h2>
        {terms.length > 0 ? (
          <RuleList rules={found} terms={terms} />
        ) : (
          <>
            <Marks />
            {reference.groups.map(({ title, rules }, index) => (
              <section key={title} id={`rule-group-${index}`} className="stack rule-group" tabIndex={-1}>
                <h2>{title}</h2>
                <RuleList rules={rules} />
              </section>
            ))}
          </>
        )}
        {found.length === 0 && (
          <Empty icon={SearchX} text={t('rules.none-found', { query: words(query.trim()) })}>
            <Button onClick={() => setQuery('')}>{t('rules.show-all')}</Button>
          </Empty>
        )}
      </div>
    </div>
  );
}
