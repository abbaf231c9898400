import { PackageOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { looseWeapons } from '../../engine/belongings/armoury.ts';
import { fallenFoes, hasSpoils, isLootable } from '../../engine/belongings/fallen.ts';
import { type Character, isHero } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';

const LootDialog = lazy(async () => ({ default: (await import('./loot-dialog.tsx')).LootDialog }));

type Props = { readonly of?: Character; readonly variant?: 'primary' };

/** For one of the fallen, or between fights for all fallen foes. There is none if there is nothing to find. */
export function LootButton({ of, variant }: Props): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [open, setOpen] = useState(false);
  const hasAny = (who: Character): boolean =>
    hasSpoils(who) || looseWeapons(game.armoury, state, who).length > 0;
  const isOpenTo = (who: Character): boolean =>
    isLootable(game, state, who) && (!isHero(who) || game.rules.vitals(state, who).dead);
  const fallen = (of ? [of].filter(isOpenTo) : fallenFoes(game, state)).filter(hasAny);
  const isOffered = of ? fallen.length > 0 : game.rules.round(state) === null && fallen.some(hasSpoils);
  if (open && !isOffered) setOpen(false);
  if (!isOffered) return null;
  return (
    <>
      <Button
        variant={variant}
        icon={PackageOpen}
        data-loot
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('goods.loot')}
      </Button>
      <Suspense>{open && <LootDialog fallen={fallen} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
