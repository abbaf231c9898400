import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Handout } from '../../../engine/adventures/types.ts';
import { type Translate, useT } from '../../app/language.tsx';
import { Icon } from '../../ui/icon.tsx';
import { hasPicture, Picture } from '../picture.tsx';
import { Caption, type FormProps, withoutMarks } from './entries.tsx';
import { PictureField } from './picture-field.tsx';
import { NameField, ProseField } from './text-fields.tsx';
import { newId } from './use-writing.ts';

export const newHandout = (t: Translate): Handout => ({ id: newId(), name: t('writer.part.handouts.one') });

export const HandoutLine = ({ of }: { readonly of: Handout }): ReactNode => (
  <>
    <span className="writer-mark">
      {hasPicture(of) ? <Picture of={of} /> : <Icon of={ScrollText} size={22} aria-hidden />}
    </span>
    <Caption name={of.name} about={withoutMarks(of.text)} />
  </>
);

export function HandoutForm({ of, pen }: FormProps<Handout>): ReactNode {
  const t = useT();
  return (
    <>
      <NameField
        asks
        label={t('cast.name')}
        value={of.name}
        otherwise={t('writer.part.handouts.one')}
        onChange={(name) => pen.type({ name })}
      />
      <ProseField label={t('writer.handout.text')} value={of.text} onChange={(text) => pen.type({ text })} />
      <PictureField of={of} isHandout onChange={pen.set} />
    </>
  );
}
