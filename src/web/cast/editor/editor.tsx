import './editor.css';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { Profile, Recruit } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { Button } from '../../ui/button.tsx';
import { useSheetKit } from '../sheet/use-sheet-kit.ts';
import { ConfirmDiscard } from './draft-notices.tsx';
import { type Draft, useDrafts } from './drafts.ts';
import { NameSection, RoleSection } from './profile-sections.tsx';

type Props = {
  readonly title: string;
  readonly original: Recruit;
  /** Whether the original is already in the campaign, so that saving it untouched has nothing to do. */
  readonly exists?: boolean;
  readonly back: string;
  /** Resolves to the page to go on to, or to nothing if the table refused. */
  readonly onSave: (edited: Recruit, profile: Partial<Profile>) => Promise<string | undefined>;
};

/** Edit mode. Nothing reaches the campaign before Save, which is one action to undo. */
export function Editor({ title, original, exists = false, back, onSave }: Props): ReactNode {
  const t = useT();
  const kit = useSheetKit();
  const [path, navigate] = useLocation();
  const [drafts, keep] = useDrafts();
  const [stage, setStage] = useState<'editing' | 'saving' | 'discarding'>('editing');
  const draft = drafts[path];
  const edited = { ...original, ...draft?.profile, sheet: { ...original.sheet, ...draft?.sheet } };
  const change = (profile: Draft['profile'], sheet: Draft['sheet'] = {}): void =>
    keep(path, {
      title: (profile.name ?? edited.name).trim() || title,
      profile: { ...draft?.profile, ...profile },
      sheet: { ...draft?.sheet, ...sheet },
    });
  const leave = (to: string): void => {
    keep(path, undefined);
    navigate(to, { replace: true });
  };
  const save = async (): Promise<void> => {
    if (!draft && exists) return leave(back);
    setStage('saving');
    const name = edited.name.trim() || original.name || t('cast.nameless');
    const next = await onSave({ ...edited, name }, { ...draft?.profile, name });
    if (next) leave(next);
    else setStage('editing');
  };
  return (
    <div className="editor" data-colour={edited.colour}>
      <h2>{title}</h2>
      <NameSection of={edited} onChange={change} />
      <div className="editor-sections">
        <kit.Editor sheet={edited.sheet} onChange={(sheet) => change({}, sheet)} />
        <RoleSection of={edited} onChange={change} />
      </div>
      <div className="row editor-bar">
        <span className="grow muted small">{draft && t('cast.unsaved')}</span>
        <Button onClick={() => (draft ? setStage('discarding') : leave(back))}>{t('ui.cancel')}</Button>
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
