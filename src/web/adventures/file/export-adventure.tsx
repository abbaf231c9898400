import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { useT } from '../../app/language.tsx';
import { reporting } from '../../app/reporting.ts';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';

export function ExportAdventure({ adventure }: { readonly adventure: Adventure }): ReactNode {
  const t = useT();
  const table = useTable();
  const [busy, setBusy] = useState(false);
  const save = async (): Promise<void> => {
    setBusy(true);
    const flaw = await import('./transfer.ts')
      .then(({ exportAdventure }) => exportAdventure(table, adventure))
      .finally(() => setBusy(false));
    if (flaw) toast(t(flaw), 'bad');
  };
  return (
    <Button icon={Download} aria-busy={busy} onClick={() => !busy && reporting(t, save)}>
      {t('adventure-file.export')}
    </Button>
  );
}
