import { useT } from '../../app/language.tsx';
import { reporting } from '../../app/reporting.ts';
import { useTable } from '../../app/table-context.ts';
import { toast } from '../../ui/toast.tsx';

/** Saves the adventure with this id as a file. */
export function useExport(): (adventure: string) => void {
  const t = useT();
  const table = useTable();
  return (adventure) =>
    reporting(t, async () => {
      const flaw = await (await import('./transfer.ts')).exportAdventure(table, adventure);
      if (flaw) toast(t(flaw), 'bad');
    });
}
