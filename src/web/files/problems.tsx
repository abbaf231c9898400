import type { ReactNode } from 'react';
import { words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Reading } from './read-file.ts';

export function Problems({
  lines,
  tone,
}: {
  readonly lines: readonly string[];
  readonly tone: 'warn' | 'bad';
}): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Notice tone={tone}>
      <ul className="stack">
        {lines.map((line, index) => (
          <li key={index}>{line.charAt(0).toUpperCase() + line.slice(1)}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function RefusedFile({
  reading,
  onClose,
  children,
}: {
  readonly reading: Reading<unknown>;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <Dialog
      title={t('files.refused')}
      onClose={onClose}
      footer={<Button onClick={onClose}>{t('ui.close')}</Button>}
    >
      <p>{t('files.refused.about', { file: words(reading.file) })}</p>
      <Problems lines={reading.problems} tone="bad" />
      {children}
    </Dialog>
  );
}
