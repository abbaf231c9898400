import type { ReactNode } from 'react';
import type { Person } from '../../../engine/adventures/types.ts';
import { COLOURS } from '../../../engine/terms.ts';
import { type Translate, useT } from '../../app/language.tsx';
import { FaceButton } from '../../faces/face-button.tsx';
import { lookOf } from '../../games/index.ts';
import { Emblem } from '../../ui/emblem.tsx';
import { Caption, type FormProps, withoutMarks } from './entries.tsx';
import { NameField, ProseField } from './text-fields.tsx';
import { newId } from './use-writing.ts';

const FIRST_FACES = {
  storybook: ['grandma-mouse', 'hamster-baker', 'grandpa-mole', 'hedgehog-healer', 'mouse-child'],
  'case-file': ['old-woman', 'clerk', 'curly-woman', 'farmer', 'doctor'],
} as const;

/** Each newcomer to a scene looks unlike those before. */
export function newPerson(t: Translate, game: string, others: number): Person {
  const faces = FIRST_FACES[lookOf(game).theme];
  return {
    id: newId(),
    name: t('writer.person.nameless'),
    emblem: faces[others % faces.length] ?? faces[0],
    colour: COLOURS[(3 + others * 3) % COLOURS.length] ?? 'green',
  };
}

export const PersonLine = ({ of }: { readonly of: Person }): ReactNode => (
  <>
    <Emblem of={of} size={44} />
    <Caption name={of.name} about={withoutMarks(of.notes)} />
  </>
);

export function PersonForm({ of, pen }: FormProps<Person>): ReactNode {
  const t = useT();
  return (
    <>
      <div className="row">
        <FaceButton value={of} onChange={pen.set} />
        <NameField
          asks
          className="grow"
          label={t('cast.name')}
          value={of.name}
          otherwise={t('writer.person.nameless')}
          onChange={(name) => pen.type({ name })}
        />
      </div>
      <ProseField
        label={t('writer.part.notes')}
        placeholder={t('writer.person.notes')}
        value={of.notes}
        onChange={(notes) => pen.type({ notes })}
      />
    </>
  );
}
