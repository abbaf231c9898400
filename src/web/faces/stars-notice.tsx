import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useRemembered } from '../drafts/use-remembered.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { facesForStars } from './stars.ts';

/** It asks, since an upgrade changes nothing in a campaign, and somebody may have chosen their star. */
export function StarsNotice(): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const [{ areKept }, remember] = useRemembered('stars', { areKept: false });
  const [first, ...also] = facesForStars(game, state);
  if (!first || areKept) return null;
  return (
    <Notice icon={Star}>
      <div className="row">
        <span className="grow">{t('face.stars')}</span>
        <Button onClick={() => void act(first, { also })}>{t('face.stars.replace')}</Button>
        <Button variant="quiet" onClick={() => remember({ areKept: true })}>
          {t('face.stars.keep')}
        </Button>
      </div>
    </Notice>
  );
}
