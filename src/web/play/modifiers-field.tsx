import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NamedModifier } from '../../engine/state.ts';
import { signed } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { DraftNotice } from '../drafts/draft-notice.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/fields.tsx';
import { ModifierInputs } from './modifier-inputs.tsx';

type NewProps = { readonly onAdd: (modifier: NamedModifier) => void; readonly onClose: () => void };

function NewModifier({ onAdd, onClose }: NewProps): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const draft = useDraft('roll-modifier', { name: '', amount: 1, keep: false });
  const { name, amount, keep } = draft.value;
  const add = (): void => {
    const modifier = { name: name.trim() || t('play.modifier.unnamed'), amount };
    const others = state.modifiers.filter((saved) => saved.name !== modifier.name);
    if (keep) void act({ do: 'configure', modifiers: [...others, modifier] });
    draft.discard();
    onAdd(modifier);
    onClose();
  };
  return (
    <Dialog
      title={t('play.modifier.new')}
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={add}>
          {t('ui.add')}
        </Button>
      }
    >
      <DraftNotice of={draft} />
      <ModifierInputs value={draft.value} onChange={draft.change} />
      <p className="muted small">{t('modifier.sign')}</p>
      <Switch label={t('play.modifier.keep')} checked={keep} onChange={(on) => draft.change({ keep: on })} />
    </Dialog>
  );
}

type Props = {
  readonly label: string;
  readonly value: readonly NamedModifier[];
  readonly onChange: (value: NamedModifier[]) => void;
};

/** The GM's own modifiers for one roll. */
export function ModifiersField({ label, value, onChange }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const [adding, setAdding] = useState(false);
  const without = (name: string): NamedModifier[] => value.filter((other) => other.name !== name);
  const choices = new Map([...state.modifiers, ...value].map((modifier) => [modifier.name, modifier]));
  return (
    <ChipGroup label={label}>
      {[...choices.values()].map((modifier) => {
        const { name, amount } = modifier;
        const pressed = value.includes(modifier);
        return (
          <Chip
            key={name}
            pressed={pressed}
            hint={t(signed(amount))}
            onClick={() => onChange(pressed ? without(name) : [...value, modifier])}
          >
            {name}
          </Chip>
        );
      })}
      <Button icon={Plus} onClick={() => setAdding(true)}>
        {t('play.modifier.new')}
      </Button>
      {adding && (
        <NewModifier
          onAdd={(modifier) => onChange([...without(modifier.name), modifier])}
          onClose={() => setAdding(false)}
        />
      )}
    </ChipGroup>
  );
}
