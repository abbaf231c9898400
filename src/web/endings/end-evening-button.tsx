import { MoonStar } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { useEnding } from './use-ending.ts';

const EndEveningDialog = lazy(async () => ({
  default: (await import('./end-evening-dialog.tsx')).EndEveningDialog,
}));

/** For the GM. An evening that has just ended can't be ended again. */
export function EndEveningButton({ variant }: { readonly variant?: 'primary' }): ReactNode {
  const t = useT();
  const { isGm } = useTable();
  const [open, setOpen] = useState(false);
  const hasEnded = useEnding()?.kind === 'good-night';
  if (!isGm) return null;
  return (
    <>
      <Button
        variant={variant}
        icon={MoonStar}
        data-end-evening
        aria-haspopup="dialog"
        disabled={hasEnded}
        onClick={() => setOpen(true)}
      >
        {t('evening.end')}
      </Button>
      <Suspense>{open && <EndEveningDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
