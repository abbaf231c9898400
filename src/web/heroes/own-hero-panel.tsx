import './own-hero-panel.css';
import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { lookOf } from '../games/index.ts';
import { Emblem } from '../ui/emblem.tsx';

type Props = { readonly game: string; readonly isOnlyWay: boolean; readonly onOpen: () => void };

/** On the join screen. It has faces on it, for those who can't read it. */
export function OwnHeroPanel({ game, isOnlyWay, onOpen }: Props): ReactNode {
  const t = useT();
  return (
    <button
      type="button"
      className="panel own-hero"
      data-make-hero
      data-only-way={isOnlyWay}
      onClick={onOpen}
    >
      <span className="row">
        {lookOf(game)
          .emblems.slice(0, 3)
          .map((face) => (
            <Emblem key={face.emblem} of={face} size={isOnlyWay ? 76 : 52} />
          ))}
      </span>
      <b className="display">{t('live.make-own')}</b>
      <span className="muted">{t('live.make-own.about')}</span>
    </button>
  );
}
