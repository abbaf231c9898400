import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { isHero } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { LinkButton } from '../../cast/link-button.tsx';
import { Emblem } from '../../ui/emblem.tsx';

/** Who is setting out, and a way to make one more. */
export function Party(): ReactNode {
  const t = useT();
  const heroes = useTable().state.cast.filter(isHero);
  const isEmpty = heroes.length === 0;
  return (
    <div className="stack story-party">
      <h3>{t('side.heroes')}</h3>
      {isEmpty ? (
        <p>{t('running.no-heroes')}</p>
      ) : (
        <ul className="faces-row">
          {heroes.map((hero) => (
            <li key={hero.id}>
              <Emblem of={hero} size={56} />
              {hero.name}
            </li>
          ))}
        </ul>
      )}
      <LinkButton to="/cast/new/hero" icon={UserPlus} variant={isEmpty ? 'primary' : 'plain'}>
        {t(isEmpty ? 'running.make-hero' : 'running.another-hero')}
      </LinkButton>
    </div>
  );
}
