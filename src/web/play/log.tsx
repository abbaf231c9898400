import { EyeOff, NotebookPen, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { allPending, type LogEntry, type PendingView } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import { DraftNotice } from '../drafts/draft-notice.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { Outlook } from '../lab/verdict/outlook.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch, TextArea } from '../ui/fields.tsx';
import { Empty } from '../ui/notice.tsx';
import { useAmender } from './events.tsx';
import { WrongDice } from './take-back.tsx';
import { ToldAction } from './told-action.tsx';

function NoteDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const { act } = useTable();
  const draft = useDraft('note', { text: '', secret: false });
  const { text, secret } = draft.value;
  const save = async (): Promise<void> => {
    if (await draft.save(() => act({ do: 'note', text: text.trim() }, { secret }))) onClose();
  };
  const footer = (
    <Button variant="primary" disabled={text.trim() === ''} onClick={() => void save()}>
      {t('ui.add')}
    </Button>
  );
  return (
    <Dialog title={t('play.note')} onClose={onClose} footer={footer}>
      <DraftNotice of={draft} />
      <TextArea
        label={t('play.note.text')}
        value={text}
        maxLength={LIMITS.notes}
        data-autofocus
        onChange={(typed) => draft.change({ text: typed })}
      />
      <Switch label={t('play.secret')} checked={secret} onChange={(on) => draft.change({ secret: on })} />
    </Dialog>
  );
}

/** The pages before the view's own entries. They are let go when the journal moves, so that there is never a gap. */
function useEarlierPages(): { entries: readonly LogEntry[]; loadMore: (() => Promise<void>) | undefined } {
  const { view, connection } = useTable();
  const [loaded, setLoaded] = useState<{ from: number; earlier: number; entries: LogEntry[] }>();
  if (loaded && loaded.from !== view.earlier) setLoaded(undefined);
  const { earlier, entries } = loaded ?? { earlier: view.earlier, entries: [] };
  const loadMore = async (): Promise<void> => {
    const page = await connection.page(earlier);
    setLoaded({ from: view.earlier, earlier: page.earlier, entries: [...page.entries, ...entries] });
  };
  return { entries, loadMore: earlier > 0 ? loadMore : undefined };
}

function SoFar({ pending }: { readonly pending: PendingView }): ReactNode {
  const waiver = useAmender(pending);
  return (
    pending.events.length > 0 && (
      <li data-pending>
        <ToldAction told={pending} waiver={waiver} />
      </li>
    )
  );
}

/** The journal, newest first. */
export function Log(): ReactNode {
  const t = useT();
  const { view, isGm } = useTable();
  const [writing, setWriting] = useState(false);
  const { entries: earlier, loadMore } = useEarlierPages();
  const amendLast = useAmender();
  const entries = [...earlier, ...Object.values(view.recent)].toReversed();
  return (
    <>
      <div className="row">
        <h2 className="grow">{t('play.log')}</h2>
        <Outlook />
        {isGm && <IconButton icon={NotebookPen} label={t('play.note')} onClick={() => setWriting(true)} />}
      </div>
      {entries.length === 0 && !view.pending && (
        <Empty icon={ScrollText} text={t(isGm ? 'play.log.empty' : 'play.log.empty-player')} />
      )}
      <ol className="log">
        {allPending(view)
          .toReversed()
          .map((pending) => (
            <SoFar key={pending.id} pending={pending} />
          ))}
        {entries.map((entry, index) => (
          <li key={`${entry.number}`} data-entry={entry.number}>
            <ToldAction told={entry} waiver={index === 0 ? amendLast : undefined} />
            {index === 0 && <WrongDice />}
            {entry.secret && (
              <p className="log-secret">
                <EyeOff size={14} aria-hidden /> {t('play.secret')}
              </p>
            )}
          </li>
        ))}
      </ol>
      {loadMore && <Button onClick={() => reporting(t, loadMore)}>{t('play.log.earlier')}</Button>}
      {writing && <NoteDialog onClose={() => setWriting(false)} />}
    </>
  );
}
