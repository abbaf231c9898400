import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { isHero } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { MakeHeroButton } from '../../heroes/make-hero-button.tsx';
import { useHeroMaker } from '../../heroes/use-hero-maker.tsx';
import { Button } from '../../ui/button.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { ReadyHeroesButton } from '../ready/ready-heroes.tsx';

/** Who is setting out, and a way to make one more. */
export function Party(): ReactNode {
  const t = useT();
  const heroes = useTable().state.cast.filter(isHero);
  const [makeHero, maker] = useHeroMaker();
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
      {isEmpty ? (
        <>
          <MakeHeroButton onClick={makeHero} />
          <ReadyHeroesButton />
        </>
      ) : (
        <Button icon={UserPlus} data-make-hero onClick={makeHero}>
          {t('running.another-hero')}
        </Button>
      )}
      {maker}
    </div>
  );
}
