import type { ReactNode } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import type { Profile, Recruit } from '../../../engine/state.ts';
import { HEROES, TACTICS } from '../../../engine/terms.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { FaceButton } from '../../faces/face-button.tsx';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { LeaderSwitch } from '../../morale/leader.tsx';
import { ChipPicker } from '../../ui/chips.tsx';
import { Switch, TextArea, TextField } from '../../ui/fields.tsx';
import { FOES, sideName } from '../recruits.ts';
import { AddByName, Section } from './parts.tsx';

type Props = { readonly of: Recruit; readonly onChange: (changes: Partial<Profile>) => void };

export function NameSection({ of, onChange }: Props): ReactNode {
  const t = useT();
  const faceOf = useFaceOf();
  const { isGm, state } = useTable();
  return (
    <div className="panel editor-name">
      <FaceButton value={faceOf(of)} onChange={onChange} />
      {isGm || state.settings.ownSheets ? (
        <TextField
          className="grow"
          label={t('cast.name')}
          value={of.name}
          maxLength={LIMITS.name}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the page was opened in order to type this
          autoFocus={of.name === ''}
          onChange={(name) => onChange({ name })}
        />
      ) : (
        <b className="grow">{of.name}</b>
      )}
    </div>
  );
}

/** A foe has no player, but keeps the notes from when it had one. */
export function PlayerNotesSection({ of: { side = HEROES, ownNotes }, onChange }: Props): ReactNode {
  const t = useT();
  const { isGm } = useTable();
  if (side !== HEROES && ownNotes === undefined) return null;
  return (
    <div className="panel stack">
      <TextArea
        label={t(isGm ? 'sheet.players-notes' : 'cast.your-notes')}
        rows={isGm ? 3 : 7}
        value={ownNotes ?? ''}
        maxLength={LIMITS.notes}
        onChange={(text) => onChange({ ownNotes: text })}
      />
      <p className="muted small">{t('cast.your-notes.hint')}</p>
    </div>
  );
}

export function RoleSection({ of, onChange }: Props): ReactNode {
  const t = useT();
  const { cast } = useTable().state;
  const { side = HEROES, tactics = 'sensible', notes = '', hidden = false } = of;
  const sides = [...new Set([HEROES, FOES, ...cast.map((character) => character.side), side])];
  const sideCalled = (name: string): string =>
    sides.find((id) => sideName(t, id).toLowerCase() === name.toLowerCase()) ?? name;
  return (
    <Section title={t('cast.for-gm')}>
      <ChipPicker
        label={t('cast.side')}
        options={sides.map((id) => ({ id, label: sideName(t, id) }))}
        value={side}
        onChange={(chosen) => onChange({ side: chosen })}
      />
      <AddByName label={t('cast.other-side')} onAdd={(name) => onChange({ side: sideCalled(name) })} />
      <ChipPicker
        label={t('play.tactic')}
        options={TACTICS.map((id) => ({ id, label: t(`tactic.${id}`) }))}
        value={tactics}
        onChange={(chosen) => onChange({ tactics: chosen })}
      />
      <LeaderSwitch of={of} onChange={onChange} />
      <Switch
        label={t('play.hidden')}
        hint={t('play.hidden.hint')}
        checked={hidden}
        onChange={(checked) => onChange({ hidden: checked })}
      />
      <TextArea
        label={t('cast.notes')}
        value={notes}
        maxLength={LIMITS.notes}
        onChange={(text) => onChange({ notes: text })}
      />
    </Section>
  );
}
