import type { ReactNode } from 'react';
import type { Text } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { Switch } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';

type Props = {
  readonly added: readonly Text[];
  readonly sheetFigures: boolean;
  readonly onChange: (sheetFigures: boolean) => void;
};

/** Says what the species add to a file's figures, and offers to take the figures as they stand. */
export function FiguresChoice({ added, sheetFigures, onChange }: Props): ReactNode {
  const t = useT();
  if (added.length === 0 && !sheetFigures) return null;
  return (
    <>
      <Switch
        label={t('files.cast.sheet-figures')}
        hint={t('files.cast.sheet-figures.hint')}
        checked={sheetFigures}
        onChange={onChange}
      />
      {added.length > 0 && (
        <Notice tone="warn">
          {t('files.cast.added')}
          <ul>
            {added.map((line, index) => (
              <li key={index}>{t(line)}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
