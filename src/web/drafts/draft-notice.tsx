import { Pencil } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { words } from '../../engine/text.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { drafts } from './store.ts';
import type { Draft } from './use-draft.ts';

type DiscardProps = { readonly onDiscard: () => void; readonly onClose: () => void };

export function ConfirmDiscard({ onDiscard, onClose }: DiscardProps): ReactNode {
  const t = useT();
  const discard = (): void => {
    onClose();
    onDiscard();
  };
  return (
    <Confirm
      title={t('draft.discard.title')}
      action={t('draft.discard')}
      onConfirm={discard}
      onClose={onClose}
    >
      <p>{t('draft.discard.warning')}</p>
    </Confirm>
  );
}

export function DiscardButton({ onDiscard }: Pick<DiscardProps, 'onDiscard'>): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{useT()('draft.discard')}</Button>
      {asking && <ConfirmDiscard onDiscard={onDiscard} onClose={() => setAsking(false)} />}
    </>
  );
}

export function ClashNotice({ clashes }: Pick<Draft<object>, 'clashes'>): ReactNode {
  const t = useT();
  const { has } = useTranslator();
  if (clashes.length === 0) return null;
  const names = clashes.flatMap((path) => path.map((field) => `field.${field}`).find(has) ?? []);
  const fields = [...new Set(names)].map((name) => t(name)).join(', ');
  return (
    <Notice tone="warn">{fields ? t('draft.clash.in', { fields: words(fields) }) : t('draft.clash')}</Notice>
  );
}

type Props = { readonly of: Pick<Draft<object>, 'key' | 'resumed' | 'clashes' | 'discard'> };

/** Goes first in a dialog with a draft. It says when the draft is an old one, and on closing that it is kept. */
export function DraftNotice({ of: { key, resumed, clashes, discard } }: Props): ReactNode {
  const t = useT();
  const onLeave = useEffectEvent(() => {
    const kept = drafts.get()[key];
    if (kept && !kept.sent) toast(t('draft.kept'));
  });
  useEffect(() => () => onLeave(), []);
  return (
    <>
      {resumed && (
        <Notice icon={Pencil} action={<DiscardButton onDiscard={discard} />}>
          {t('draft.resumed')}
        </Notice>
      )}
      <ClashNotice clashes={clashes} />
    </>
  );
}
