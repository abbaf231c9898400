import { PackageOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { looseWeapons } from '../../engine/belongings/armoury.ts';
import { spoilsOf } from '../../engine/belongings/fallen.ts';
import { likelyLooter } from '../../engine/belongings/loot.ts';
import { partyOf } from '../../engine/belongings/sharing.ts';
import { nameInRulebook } from '../../engine/deleted-rows.ts';
import { ifAny } from '../../engine/form-parts.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { toggled } from '../ui/toggled.ts';
import { DealDialog } from './deal-dialog.tsx';
import { useOne, useSeveral } from './people.tsx';

type Props = { readonly fallen: readonly Character[]; readonly onClose: () => void };

/** It opens ready to send: all of the fallen, with the money shared among all the heroes. */
export function LootDialog({ fallen, onClose }: Props): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const heroes = partyOf(game, state).filter((each) => !fallen.includes(each));
  const [who, whoField] = useSeveral(t('goods.loot-whom'), fallen);
  const [looter, looterField] = useOne(t('goods.looter'), heroes, likelyLooter(game, state));
  const [party, partyField] = useSeveral(t('goods.among'), heroes);
  const [wanted, setWanted] = useState<string[]>([]);
  const looted = fallen.filter(({ id }) => who.includes(id));
  const arms = [...new Set(looted.flatMap((each) => looseWeapons(game.armoury, state, each)))];
  const weapons = arms.filter((id) => wanted.includes(id));
  const hasItems = weapons.length > 0 || looted.some((each) => spoilsOf(state, each).length > 0);
  const sharing = party.length > 0 ? { party } : { toPurse: true };
  return (
    <DealDialog
      title={t('goods.loot')}
      command={
        who.length > 0 ? { do: 'loot', who, by: looter?.id, weapons: ifAny(weapons), ...sharing } : undefined
      }
      action={t('goods.loot')}
      icon={PackageOpen}
      onClose={onClose}
    >
      {fallen.length > 1 && whoField}
      {looted.some(({ cash }) => cash) && (
        <div>
          {partyField}
          <p className="field-hint">{t('goods.nobody-shares')}</p>
        </div>
      )}
      {arms.length > 0 && (
        <ChipGroup label={t('goods.weapons')}>
          {arms.map((id) => (
            <Chip key={id} pressed={weapons.includes(id)} onClick={() => setWanted(toggled(weapons, id))}>
              {t(nameInRulebook(state, 'weapons', id))}
            </Chip>
          ))}
        </ChipGroup>
      )}
      {hasItems && looterField}
    </DealDialog>
  );
}
