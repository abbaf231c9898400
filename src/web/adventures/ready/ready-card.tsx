import { Play, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { GameId } from '../../../games/index.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { reporting } from '../../app/reporting.ts';
import { useTable } from '../../app/table-context.ts';
import { lookOf } from '../../games/index.ts';
import { Button } from '../../ui/button.tsx';
import { Picture } from '../picture.tsx';
import { tellAdventure } from './tell.ts';

/** On the shelf of a campaign that doesn't have its game's ready adventure. */
export function ReadyCard(): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { game, state, act } = useTable();
  const [, navigate] = useLocation();
  const { adventure } = lookOf(game.id);
  if (state.adventures?.some(({ id }) => id === adventure.id)) return null;
  const add = async (isPlayed: boolean): Promise<void> => {
    const command = { do: 'save-adventure', adventure: await tellAdventure(game, language) } as const;
    if (!isPlayed) await act(command);
    else if (await act(command, { also: [{ do: 'open-adventure', adventure: adventure.id }] }))
      navigate('/play');
  };
  return (
    <li className="panel stack writer-card" data-ready-adventure>
      <div className="writer-cover">
        <Picture of={adventure} />
      </div>
      <div className="grow">
        <h3>{t(`game.${game.id as GameId}.adventure`)}</h3>
        <p className="muted small">{t('home.adventure.about')}</p>
      </div>
      <div className="row">
        <Button variant="primary" icon={Play} data-play onClick={() => reporting(t, () => add(true))}>
          {t('writer.play')}
        </Button>
        <Button icon={Plus} data-add onClick={() => reporting(t, () => add(false))}>
          {t('ui.add')}
        </Button>
      </div>
    </li>
  );
}
