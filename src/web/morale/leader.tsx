import type { ReactNode } from 'react';
import type { Profile, Recruit } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';
import { useT } from '../app/language.tsx';
import { Switch } from '../ui/fields.tsx';
import { Badge } from '../ui/notice.tsx';

type Marked = { readonly of: Pick<Recruit, 'side' | 'leader'> };

/** Heroes are never told to flee, so the mark means nothing on one. */
const isFoe = ({ side = HEROES }: Marked['of']): boolean => side !== HEROES;

export const leads = (someone: Marked['of']): boolean => isFoe(someone) && someone.leader === true;

export function LeaderSwitch({
  of,
  onChange,
}: Marked & { readonly onChange: (changes: Partial<Profile>) => void }): ReactNode {
  const t = useT();
  if (!isFoe(of)) return null;
  return (
    <Switch
      label={t('leader.name')}
      hint={t('leader.hint')}
      checked={leads(of)}
      onChange={(leader) => onChange({ leader })}
    />
  );
}

export function LeaderBadge({ of }: Marked): ReactNode {
  const t = useT();
  return leads(of) && <Badge>{t('leader.name')}</Badge>;
}
