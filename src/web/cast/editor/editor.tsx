import './editor.css';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Recruit } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ItemsSection } from '../../belongings/items-section.tsx';
import { ClashNotice, ConfirmDiscard } from '../../drafts/draft-notice.tsx';
import { useDraft } from '../../drafts/use-draft.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useSheetKit } from '../sheet/use-sheet-kit.ts';
import { sheetForm } from './draft-notices.tsx';
import { editsTo, type SheetEdits, withSheet } from './edits.ts';
import { takeOldDraft } from './old-draft.ts';
import { PowersSection } from './powers-section.tsx';
import { NameSection, PlayerNotesSection, RoleSection } from './profile-sections.tsx';

type Props = {
  readonly title: string;
  readonly original: Recruit;
  /** Whether the original is already in the campaign, so that saving it untouched has nothing to do. */
  readonly exists?: boolean;
  readonly back: string;
  /** Resolves to the page to go on to, or to nothing if the table refused. */
  readonly onSave: (edited: Recruit, edits: SheetEdits) => Promise<string | undefined>;
};

/** Edit mode. Nothing reaches the campaign before Save, which is one action to undo. */
export function Editor({ title, original, exists = false, back, onSave }: Props): ReactNode {
  const t = useT();
  const kit = useSheetKit();
  const [path, navigate] = useLocation();
  const draft = useDraft(sheetForm(path), original);
  const { value: edited, change } = draft;
  const table = useTable();
  const { isGm, state } = table;
  const { campaign } = table.view;
  const isWhole = isGm || state.settings.ownSheets;
  const SheetEditor = isWhole ? kit.Editor : kit.Belongings;
  useEffect(() => {
    const old = takeOldDraft(campaign, path, original.sheet);
    if (old) change(old);
  });
  const [stage, setStage] = useState<'editing' | 'saving' | 'discarding'>('editing');
  const leave = (to: string): void => {
    draft.discard();
    navigate(to, { replace: true });
  };
  const save = async (): Promise<void> => {
    if (!draft.unsaved && exists) return leave(back);
    setStage('saving');
    const named = { ...edited, name: edited.name.trim() || original.name || t('cast.nameless') };
    const next = await draft.save(() => onSave(named, editsTo(table, original, named)));
    if (next) leave(next);
    else setStage('editing');
  };
  return (
    <div className="editor" data-colour={edited.colour}>
      <h2>{title}</h2>
      <NameSection of={edited} onChange={change} />
      <div className="editor-sections">
        {!isGm && <PlayerNotesSection of={edited} onChange={change} />}
        {SheetEditor && (
          <SheetEditor
            sheet={edited.sheet}
            onChange={(changes) => change(withSheet(table, edited, { ...edited.sheet, ...changes }))}
          />
        )}
        {isWhole && <ItemsSection of={edited} onChange={change} />}
        {isWhole && <PowersSection of={edited} onChange={change} />}
        {isGm && <PlayerNotesSection of={edited} onChange={change} />}
        {isGm && <RoleSection of={edited} onChange={change} />}
      </div>
      {!isWhole && <p className="muted small">{t('cast.rest-is-gms')}</p>}
      <div className="row editor-bar">
        <ClashNotice clashes={draft.clashes} />
        {!isWhole && editsTo(table, original, edited).isCut && (
          <Notice tone="warn">{t('cast.no-longer-yours')}</Notice>
        )}
        <span className="grow muted small">{draft.unsaved && t('cast.unsaved')}</span>
        <Button onClick={() => (draft.unsaved ? setStage('discarding') : leave(back))}>
          {t('ui.cancel')}
        </Button>
        <Button variant="primary" icon={Check} disabled={stage === 'saving'} onClick={() => void save()}>
          {t('ui.save')}
        </Button>
      </div>
      {stage === 'discarding' && (
        <ConfirmDiscard onDiscard={() => leave(back)} onClose={() => setStage('editing')} />
      )}
    </div>
  );
}
