import type { z } from 'zod';
import type { Offer } from '../../../engine/display.ts';
import { type Field, fillForm, type Picks } from '../../../engine/fill-form.ts';
import type { Game } from '../../../engine/game.ts';
import { newState } from '../../../engine/new-state.ts';
import { same } from '../../../engine/same.ts';
import type { State } from '../../../engine/state.ts';
import { type Order, orderSchema } from '../../../engine/adventures/schema.ts';

/** The form for one kind of order. It is the game's own offer, without the questions about who. */
export type CueForm = {
  readonly offer: Offer;
  fill(this: void, picks: Picks): { readonly fields: Field[]; readonly order: Order };
  /** The picks that make this order, or come nearest to it. */
  picksFor(this: void, order: Order): Picks;
};

function otherValues(field: Field): Field['value'][] {
  if (field.kind === 'one') return field.options.map(({ id }) => id);
  if (field.kind === 'toggle') return [!field.value];
  if (field.kind === 'number') return [field.min, field.max];
  if (field.kind === 'words') return [`${field.value}.`];
  return field.kind === 'modifiers' ? [[...field.value, { name: '.', amount: 1 }]] : [];
}

const differences = (one: Order, other: Order): number =>
  Object.keys({ ...one, ...other }).filter((name) => !same(one[name] || undefined, other[name] || undefined))
    .length;

/** What a field may have held, if `made` is to become `wanted`. A figure may be in another unit, such as days. */
function guesses(field: Field, made: Order, wanted: Order): Field['value'][] {
  if (field.kind === 'modifiers') return [wanted[field.name] as Field['value']];
  if (field.kind !== 'number') return [field.value, ...otherValues(field)];
  const scaled = Object.keys(wanted).map(
    (name) => (Number(field.value) * Number(wanted[name])) / Number(made[name]),
  );
  return [Number(wanted[field.name]), field.value, ...scaled].filter((each) => Number.isFinite(each));
}

function formOf(offer: Offer, { schemas }: Game): CueForm {
  const [schema] = (orderSchema(schemas.commands, [offer.id]) as z.ZodType as z.ZodUnion<z.ZodObject[]>)
    .options;
  const kept = Object.keys(schema?.shape ?? {});

  function whole(picks: Picks): ReturnType<CueForm['fill']> {
    const { fields, command } = fillForm(offer, picks);
    const parts = Object.entries(command).filter(([name, part]) => kept.includes(name) && part !== undefined);
    return { fields: [...fields], order: Object.fromEntries(parts) as Order };
  }

  function fill(picks: Picks): ReturnType<CueForm['fill']> {
    const { fields, order } = whole(picks);
    const matters = (field: Field): boolean =>
      otherValues(field).some((value) => !same(whole({ ...picks, [field.name]: value }).order, order));
    return { fields: fields.filter(matters), order };
  }

  function nearest(wanted: Order, picks: Picks): { picks: Picks; off: number } {
    const { fields, order } = whole(picks);
    const off = differences(order, wanted);
    const next = fields.find((field) => !(field.name in picks) && otherValues(field).length > 0);
    if (off === 0 || !next) return { picks, off };
    return [...new Set(guesses(next, order, wanted))]
      .map((value) => nearest(wanted, { ...picks, [next.name]: value }))
      .reduce((best, each) => (each.off < best.off ? each : best));
  }

  return { offer, fill, picksFor: (order) => nearest(order, {}).picks };
}

/** The offers are made to an average hero at rest, so that they don't depend on who is at the table, or on a fight. */
export function cueForms(game: Game, { tables, options }: Pick<State, 'tables' | 'options'>): CueForm[] {
  const { display, schemas, content } = game;
  const state = newState(game, { tables, options, cast: [{ name: '?', sheet: content.templates.average }] });
  const offers = [
    ...display.campOffers(state),
    ...display.sceneOffers(state),
    ...state.cast.flatMap((hero) => display.offers(state, hero)),
  ];
  return schemas.cued.flatMap((kind) => {
    const offer = offers.find(({ id }) => id === kind);
    return offer ? formOf(offer, game) : [];
  });
}
