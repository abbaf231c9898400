import { Copy } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { keyFor } from '../../../engine/text.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { copyField } from '../../ui/copy-field.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import type { TableShape } from './columns.ts';
import { copiedCells } from './copied.ts';

type Props = { readonly shape: TableShape; readonly onClose: () => void };

export function CopyDialog({ shape, onClose }: Props): ReactNode {
  const t = useT();
  const cells = copiedCells(useTranslator(), useTable().state.tables, shape);
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> =>
    toast(t((await copyField(field.current)) ? 'rules.copied' : 'rules.copy-by-hand'));
  const button = (
    <Button variant="primary" icon={Copy} onClick={() => void copy()}>
      {t('rules.copy')}
    </Button>
  );
  return (
    <Dialog wide title={t(keyFor('table', shape.id))} footer={button} onClose={onClose}>
      <TextArea
        ref={field}
        label={t('rules.copy.about')}
        rows={8}
        wrap="off"
        readOnly
        value={cells}
        onChange={() => {}}
      />
    </Dialog>
  );
}
