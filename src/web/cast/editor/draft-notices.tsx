import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import type { Recruit } from '../../../engine/state.ts';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ConfirmDiscard } from '../../drafts/draft-notice.tsx';
import { draftKey, drafts, keep } from '../../drafts/store.ts';
import { IconButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { LinkButton } from '../link-button.tsx';

/** A sheet's draft goes by the path of the page that edits it. */
export const sheetForm = (path: string): string => `sheet${path}`;

/** With `only`, just the draft of the page at that path. */
export function DraftNotices({ only = '' }: { readonly only?: string }): ReactNode {
  const t = useT();
  const start = draftKey(useTable().view.campaign, sheetForm(''));
  const all = useSyncExternalStore(drafts.subscribe, drafts.get);
  const [doomed, setDoomed] = useState<string>();
  return Object.entries(all)
    .filter(([key]) => key.startsWith(start + only))
    .map(([key, { value }]) => (
      <Notice key={key} tone="warn" icon={Pencil}>
        <div className="row">
          <span className="grow">
            {t('cast.draft', { name: words((value as Recruit).name.trim() || t('cast.nameless')) })}
          </span>
          <LinkButton to={key.slice(start.length)} icon={Pencil}>
            {t('cast.draft.continue')}
          </LinkButton>
          <IconButton icon={Trash2} label={t('draft.discard')} onClick={() => setDoomed(key)} />
        </div>
        {doomed === key && (
          <ConfirmDiscard onDiscard={() => keep(key, undefined)} onClose={() => setDoomed(undefined)} />
        )}
      </Notice>
    ));
}
