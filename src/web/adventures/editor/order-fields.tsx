import '../../play/offer-form.css';
import { type ReactNode, useState } from 'react';
import type { Order } from '../../../engine/adventures/schema.ts';
import type { HowLong } from '../../../engine/conditions/put-on.ts';
import { nameInRulebook } from '../../../engine/deleted-rows.ts';
import type { Field, Picks } from '../../../engine/fill-form.ts';
import { given, same } from '../../../engine/same.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { HowLongField } from '../../conditions/how-long-field.tsx';
import { Summary } from '../../conditions/summary.tsx';
import { FormFields } from '../../play/form-fields.tsx';
import { Select, Switch } from '../../ui/fields.tsx';
import { StandInNote } from '../../ui/stand-in.tsx';
import type { CueForm } from './cue-forms.ts';

type Props = { readonly order: Order; readonly onChange: (order: Order) => void };

export function OfferFields({ form, order, onChange }: Props & { readonly form: CueForm }): ReactNode {
  // Two sets of picks may make one order, as 1 day and 24 hours do. The user's own count for as long as they fit.
  const [own, setOwn] = useState<Picks>();
  const picks = own && same(form.fill(own).order, order) ? own : form.picksFor(order);
  const pick = (name: string, value: Field['value']): void => {
    const picked = { ...picks, [name]: value };
    setOwn(picked);
    onChange(form.fill(picked).order);
  };
  // At the table every skill is one tap. Here there is time for a list, and no room for them all.
  const fields = form.fill(picks).fields.map((field) => ({ ...field, spread: false }));
  return (
    <FormFields fields={fields} sends={0} onPick={pick} compared={undefined}>
      {null}
    </FormFields>
  );
}

type Put = HowLong & {
  readonly condition?: string;
  readonly madeUp?: { name: string };
  readonly secret?: boolean;
};

/** A condition is put on from a dialog of its own and has no offer. */
export function ConditionFields({ order, onChange }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const { condition, madeUp, secret = false, rounds, minutes, untilRemoved } = order as Put;
  const change = (changes: Put): void => onChange({ ...given({ ...order, ...changes }), do: order.do });
  const rows = state.tables.conditions;
  const row = rows.find(({ id }) => id === condition);
  const ids = [...(row ? [] : [condition ?? '']), ...rows.map(({ id }) => id)];
  const nameOf = (id: string): string =>
    id ? t(nameInRulebook(state, 'conditions', id)) : (madeUp?.name ?? '');
  return (
    <>
      <Select
        label={t('ordered.add-condition')}
        options={ids.map((id) => ({ id, label: nameOf(id) }))}
        value={condition ?? ''}
        onChange={(id) => change({ condition: id, madeUp: undefined })}
      />
      {row && (
        <p className="row">
          <Summary row={row} time={undefined} />
        </p>
      )}
      {row?.source === 'stand-in' && <StandInNote />}
      <HowLongField
        value={{ rounds, minutes, untilRemoved }}
        hasUsual={!madeUp}
        onChange={(howLong) =>
          change({ rounds: undefined, minutes: undefined, untilRemoved: undefined, ...howLong })
        }
      />
      <Switch
        label={t('bearer.secret')}
        checked={secret}
        onChange={(on) => change({ secret: on || undefined })}
      />
    </>
  );
}
