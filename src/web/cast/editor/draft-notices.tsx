import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { LinkButton } from '../link-button.tsx';
import { useDrafts } from './drafts.ts';

type DiscardProps = { readonly onDiscard: () => void; readonly onClose: () => void };

export function ConfirmDiscard({ onDiscard, onClose }: DiscardProps): ReactNode {
  const t = useT();
  return (
    <Confirm
      title={t('cast.discard.title')}
      action={t('cast.discard')}
      onConfirm={onDiscard}
      onClose={onClose}
    >
      <p>{t('cast.discard.warning')}</p>
    </Confirm>
  );
}

export function DraftNotices(): ReactNode {
  const t = useT();
  const [drafts, keep] = useDrafts();
  const [doomed, setDoomed] = useState<string>();
  return Object.entries(drafts).map(([path, { title }]) => (
    <Notice key={path} tone="warn" icon={Pencil}>
      <div className="row">
        <span className="grow">{t('cast.draft', { name: words(title) })}</span>
        <LinkButton to={path} icon={Pencil}>
          {t('cast.draft.continue')}
        </LinkButton>
        <IconButton icon={Trash2} label={t('cast.discard')} onClick={() => setDoomed(path)} />
      </div>
      {doomed === path && (
        <ConfirmDiscard
          onDiscard={() => {
            setDoomed(undefined);
            keep(path, undefined);
          }}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Notice>
  ));
}
