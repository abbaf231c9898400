import type { ReactNode } from 'react';
import type { Profile } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { Badge } from '../ui/notice.tsx';

/** Says that a sheet began as our invention, and comes from no rulebook. */
export function SuggestedMark({ of }: { readonly of: Pick<Profile, 'suggestedAs'> }): ReactNode {
  const t = useT();
  return of.suggestedAs && <Badge>{t('sheet.suggested', { role: words(of.suggestedAs) })}</Badge>;
}
