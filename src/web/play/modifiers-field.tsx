import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import type { NamedModifier } from '../../engine/state.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { DraftNotice } from '../drafts/draft-notice.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch, TextField } from '../ui/fields.tsx';
import { Stepper } from '../ui/stepper.tsx';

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
      <TextField
        label={t('play.modifier.name')}
        value={name}
        maxLength={LIMITS.name}
        onChange={(typed) => draft.change({ name: typed })}
      />
      <Stepper
        label={t('play.modifier.amount')}
        value={amount}
        min={-20}
        max={20}
        onChange={(figure) => draft.change({ amount: figure })}
      />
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
  const { number } = useTranslator();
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
            hint={`${amount > 0 ? '+' : ''}${number(amount)}`}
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
