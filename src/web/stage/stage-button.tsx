import { Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { campaignPath } from '../app/homes.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { toast } from '../ui/toast.tsx';

/** Opens the stage as a window of its own, to be dragged to the TV. Only the GM has it. */
export function StageButton({ compact = false }: { readonly compact?: boolean }): ReactNode {
  const t = useT();
  const { home, view } = useTable();
  if (!home) return null;
  const onClick = (): void => {
    const address = new URL(`#/stage${campaignPath(home, view.campaign)}`, location.href);
    // With a name, a second tap brings the same window forward.
    const opened = open(address, 'rollunder-stage', 'popup,width=1280,height=720');
    if (opened) opened.focus();
    else toast(t('stage.blocked'), 'bad');
  };
  const shared = { icon: Tv, onClick, 'data-open-stage': true };
  return compact ? (
    <IconButton label={t('stage.open')} {...shared} />
  ) : (
    <Button {...shared}>{t('stage.open')}</Button>
  );
}
