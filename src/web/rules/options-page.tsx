import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { OptionSpec } from '../../engine/game.ts';
import { rulesOf } from '../../engine/reference.ts';
import { keyFor } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Badge } from '../ui/notice.tsx';
import { rulePath } from './rule-card.tsx';
import { useReference } from './use-reference.ts';

function OptionSwitch({ option: { id, rule, choices } }: { readonly option: OptionSpec }): ReactNode {
  const t = useT();
  const { state, isGm, act } = useTable();
  const title = rulesOf(useReference()).find((each) => each.id === rule)?.title;
  return (
    <div className="panel" data-house-rule={id}>
      <fieldset className="stack option-choices" disabled={!isGm}>
        <legend className="display">{t(keyFor('option', id))}</legend>
        {choices.map((value, index) => (
          <label key={value} className="option-choice" data-option={value}>
            <input
              type="radio"
              name={id}
              checked={state.options[id] === value}
              onChange={() => void act({ do: 'set-option', option: id, value })}
            />
            <b>
              {t(keyFor('option', id, value))} {index === 0 && <Badge>{t('rules.default')}</Badge>}
            </b>
            <span className="small">{t(keyFor('option', id, value, 'explained'))}</span>
          </label>
        ))}
      </fieldset>
      <Link className="rule-link" to={rulePath(rule)}>
        <BookOpen size={16} aria-hidden /> {title}
      </Link>
    </div>
  );
}

export function OptionsPage(): ReactNode {
  const t = useT();
  const { game, isGm } = useTable();
  return (
    <>
      <p>{t(isGm ? 'rules.options.about' : 'rules.read-only')}</p>
      <div className="columns">
        {game.options.map((option) => (
          <OptionSwitch key={option.id} option={option} />
        ))}
      </div>
    </>
  );
}
