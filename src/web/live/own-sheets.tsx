import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Switch } from '../ui/fields.tsx';

export function OwnSheetsSwitch({
  onChange,
}: {
  readonly onChange: (ownSheets: boolean) => void;
}): ReactNode {
  const t = useT();
  return (
    <Switch
      label={t('live.own-sheets')}
      hint={t('live.own-sheets.hint')}
      checked={useTable().state.settings.ownSheets ?? false}
      onChange={onChange}
    />
  );
}
