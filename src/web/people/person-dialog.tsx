import { type FormEvent, type ReactNode, useId } from 'react';
import type { Person, PresentPerson } from '../../engine/adventures/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { FaceButton } from '../faces/face-button.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextArea, TextField } from '../ui/fields.tsx';

type Props = { readonly person: PresentPerson | undefined; readonly onClose: () => void };

export function PersonDialog({ person, onClose }: Props): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const form = useId();
  const stranger: Omit<Person, 'id'> = {
    name: '',
    emblem: game.rules.portraitOf(state, { name: '', sheet: game.content.templates.average }, true),
    colour: 'teal',
  };
  const { name, emblem, colour, photo, notes = '' } = person ?? stranger;
  const draft = useDraft(`person/${person?.id ?? ''}`, {
    name,
    notes,
    face: { emblem, colour, photo } as Pick<Person, 'emblem' | 'colour' | 'photo'>,
  });
  const { value } = draft;
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const saved = { id: person?.id, name: value.name, ...value.face, notes: value.notes || undefined };
    if (await draft.save(() => act({ do: 'save-person', person: saved }))) onClose();
  };
  const submit = (
    <Button type="submit" form={form} variant="primary" data-submit disabled={!value.name.trim()}>
      {t(person ? 'ui.save' : 'people.add')}
    </Button>
  );
  return (
    <Dialog title={person?.name ?? t('people.add')} footer={submit} onClose={onClose}>
      <div className="row">
        <FaceButton value={value.face} onChange={(face) => draft.change({ face })} />
        <form id={form} className="grow" onSubmit={(event) => void save(event)}>
          <TextField
            label={t('cast.name')}
            value={value.name}
            maxLength={LIMITS.name}
            data-autofocus
            onChange={(typed) => draft.change({ name: typed })}
          />
        </form>
      </div>
      <TextArea
        label={t('people.notes')}
        value={value.notes}
        maxLength={LIMITS.notes}
        onChange={(typed) => draft.change({ notes: typed })}
      />
    </Dialog>
  );
}
