import { Sparkles } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { describeCue, isForSomeone, orderName, subjectOf } from '../../../engine/adventures/describe-cue.ts';
import type { Order } from '../../../engine/adventures/schema.ts';
import { CUE_TARGETS } from '../../../engine/adventures/terms.ts';
import type { Cue } from '../../../engine/adventures/types.ts';
import type { Book } from '../../../engine/deleted-rows.ts';
import { type Translate, useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ACTION_ICONS } from '../../ui/action-icons.ts';
import { ChipPicker } from '../../ui/chips.tsx';
import { Icon } from '../../ui/icon.tsx';
import { type CueForm as OrderForm, cueForms } from './cue-forms.ts';
import { Caption, type FormProps } from './entries.tsx';
import { LostRowsNotice } from './lost-rows-notice.tsx';
import { ConditionFields, OfferFields } from './order-fields.tsx';
import { NameField, ProseField } from './text-fields.tsx';
import { newId } from './use-writing.ts';

const CONDITION = 'add-condition';

/** Those that the heroes pass or fail. */
const ROLLED = new Set(['group-check', 'swim', 'poison']);

export function useCueForms(): OrderForm[] {
  const { game, state } = useTable();
  const { tables, options } = state;
  return useMemo(() => cueForms(game, { tables, options }), [game, tables, options]);
}

/** It starts as the game's first kind, which is a check. */
export function newCue(t: Translate, book: Book, [first]: readonly OrderForm[]): Cue {
  const order = first?.fill({}).order ?? { do: 'group-check' };
  return { id: newId(), name: t(subjectOf(book, order)), for: 'everyone', order };
}

export function CueLine({ of }: { readonly of: Cue }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const offer = useCueForms().find((form) => form.offer.id === of.order.do)?.offer;
  const icon = offer && ACTION_ICONS[of.order.do === 'group-check' ? 'dice' : offer.icon];
  return (
    <>
      <span className="writer-mark">
        <Icon of={icon ?? Sparkles} size={22} aria-hidden />
      </span>
      <Caption name={of.name} about={t(describeCue(game, state, of))} />
    </>
  );
}

export function CueForm({ of: cue, pen }: FormProps<Cue>): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const forms = useCueForms();
  const { order } = cue;
  const formOf = (kind: string): OrderForm | undefined => forms.find(({ offer }) => offer.id === kind);
  const condition = state.tables.conditions[0]?.id;
  const firstOrder = (kind: string): Order | undefined =>
    kind === CONDITION && condition ? { do: kind, condition } : formOf(kind)?.fill({}).order;
  const kinds = game.schemas.cued.filter((kind) => kind === order.do || firstOrder(kind));
  const nameless = t(subjectOf(state, order));
  const onChange = (changed: Order): void =>
    pen.set({ order: changed, name: cue.name === nameless ? t(subjectOf(state, changed)) : cue.name });
  const become = (kind: string): void => {
    if (kind !== order.do) onChange(firstOrder(kind) ?? order);
  };
  const form = formOf(order.do);
  const fields = { order, onChange };
  // What is written stays in view when the cue becomes another kind.
  const texts = (['text', 'passed', 'failed'] as const).filter(
    (id) => id === 'text' || ROLLED.has(order.do) || cue[id] !== undefined,
  );
  return (
    <>
      <NameField
        asks
        label={t('writer.cue.name')}
        value={cue.name}
        otherwise={nameless}
        onChange={(name) => pen.type({ name })}
      />
      <ChipPicker
        label={t('writer.cue.kind')}
        options={kinds.map((id) => ({ id, label: t(orderName(id)) }))}
        value={order.do}
        onChange={become}
      />
      <LostRowsNotice cues={[cue]} />
      {form ? <OfferFields key={order.do} form={form} {...fields} /> : <ConditionFields {...fields} />}
      {isForSomeone(order) && (
        <ChipPicker
          label={t('writer.cue.for')}
          options={CUE_TARGETS.map((id) => ({ id, label: t(`ordered.for.${id}`) }))}
          value={cue.for}
          onChange={(whom) => pen.set({ for: whom })}
        />
      )}
      <output className="writer-order">
        <b>{t(describeCue(game, state, cue))}</b>
        {isForSomeone(order) && cue.for !== 'everyone' && (
          <span className="muted small">{t(`writer.cue.for.${cue.for}`)}</span>
        )}
      </output>
      {texts.map((id) => (
        <ProseField
          key={id}
          label={t(`writer.cue.${id}`)}
          value={cue[id]}
          onChange={(text) => pen.type({ [id]: text })}
        />
      ))}
    </>
  );
}
