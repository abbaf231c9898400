import { BookOpenText, Sunset } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Evening } from '../../engine/endings/evenings.ts';
import { STORY_LENGTH } from '../../engine/endings/schema.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { TextArea } from '../ui/fields.tsx';
import { Card } from './card.tsx';

type Props = { readonly after: Evening; readonly onClose: () => void };

export function BeginEvening({ after, onClose }: Props): ReactNode {
  const t = useT();
  const { act } = useTable();
  const draft = useDraft(`begin-evening/${after.number}`, { text: after.draft ?? '' });
  const { text } = draft.value;
  const title = t('evening.numbered', { number: after.number + 1 });
  return (
    <Card kind="begin" icon={Sunset} title={title} onClose={onClose}>
      <TextArea
        label={t('evening.last-time')}
        rows={6}
        value={text}
        maxLength={STORY_LENGTH}
        onChange={(typed) => draft.change({ text: typed })}
      />
      <p className="field-hint">{t('evening.begin.hint')}</p>
      <Button
        variant="primary"
        icon={BookOpenText}
        data-begin-evening
        onClick={() => void draft.save(() => act({ do: 'begin-evening', text }))}
      >
        {t('evening.begin')}
      </Button>
    </Card>
  );
}
