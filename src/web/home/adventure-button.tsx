import type { ReactNode } from 'react';
import type { GameId } from '../../games/index.ts';
import { useT } from '../app/language.tsx';
import { lookOf } from '../games/index.ts';
import { addressOf } from '../sceneries/address.ts';

type Props = { readonly game: GameId; readonly onClick: () => void };

export function AdventureButton({ game, onClick }: Props): ReactNode {
  const t = useT();
  return (
    <button type="button" className="home-adventure" data-adventure={game} onClick={onClick}>
      <img src={addressOf(lookOf(game).adventure.scenery)} alt="" />
      <span>
        <span className="small">{t('home.adventure')}</span>
        <b>{t(`game.${game}.adventure`)}</b>
        <span className="small muted">{t('home.adventure.about')}</span>
      </span>
    </button>
  );
}
