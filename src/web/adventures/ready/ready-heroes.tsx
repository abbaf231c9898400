import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { drawParty } from '../../../engine/heroes/party.ts';
import { secureDie } from '../../../engine/random.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { reporting } from '../../app/reporting.ts';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';

/** The ready adventures are tuned for so many. */
const USUAL_PARTY = 3;

export function ReadyHeroesButton(): ReactNode {
  const t = useT();
  const reader = useTranslator();
  const { game, state, act } = useTable();
  const take = async (): Promise<void> => {
    const cast = drawParty(await game.content.heroes(), state.tables, USUAL_PARTY, reader, secureDie);
    await act({ do: 'add', cast });
  };
  return (
    <Button icon={UsersRound} data-ready-heroes onClick={() => reporting(t, take)}>
      {t('running.ready-heroes')}
    </Button>
  );
}
