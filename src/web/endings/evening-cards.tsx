import { BookOpenText, MoonStar } from 'lucide-react';
import type { ReactNode } from 'react';
import { partyOf } from '../../engine/belongings/sharing.ts';
import type { Ending } from '../../table/endings/latest.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Card, Heroes, type Placing } from './card.tsx';

type GoodNightProps = Placing & {
  readonly ending: Extract<Ending, { kind: 'good-night' }>;
  readonly children?: ReactNode;
};

export function GoodNight({ ending: { gained, isFinale }, children, ...placing }: GoodNightProps): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const heroes = partyOf(game, state).map((hero) => {
    const [count = 0, held] = [gained.get(hero.id), game.endings.pointsOf(hero.sheet)];
    const line = (
      <>
        {count > 0 && <span className="ending-points">★ {t('evening.gained', { count })}</span>}{' '}
        {held > count && <span className="ending-held">{t('evening.to-spend', { count: held })}</span>}
      </>
    );
    return { hero, line };
  });
  return (
    <Card kind="good-night" tone="night" icon={MoonStar} title={t('evening.good-night')} {...placing}>
      <Heroes of={heroes} />
      <p className="ending-motto">{t(isFinale ? 'evening.the-end' : 'evening.continued')}</p>
      {children}
    </Card>
  );
}

export function LastTime({ text, ...placing }: Placing & { readonly text: string }): ReactNode {
  const t = useT();
  const paragraphs = text.split(/\s*\n\s*/);
  return (
    <Card kind="last-time" icon={BookOpenText} title={t('evening.last-time')} {...placing}>
      <div className="ending-story">
        {paragraphs.map((paragraph, at) => (
          <p key={at}>{paragraph}</p>
        ))}
      </div>
    </Card>
  );
}
