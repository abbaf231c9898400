import type { ReactNode } from 'react';
import { joining } from '../../engine/heroes/joining.ts';
import { randomId } from '../../engine/random.ts';
import { isHero, type Recruit } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { toast } from '../ui/toast.tsx';
import { Maker } from './maker.tsx';

/** The GM's dialog. It adds each hero to the table as they are kept. */
export function HeroMaker({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  async function keep(hero: Recruit): Promise<boolean> {
    const { command, ...rest } = joining(game.rules, state, `hero-${randomId().slice(0, 8)}`, hero);
    if (!(await act(command, rest))) return false;
    toast(t('maker.made', { name: words(hero.name) }));
    return true;
  }
  return (
    <Maker
      game={game}
      tables={state.tables}
      others={state.cast.filter(isHero)}
      makesSeveral
      onKeep={keep}
      onClose={onClose}
    />
  );
}
