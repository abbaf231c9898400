import type { Point } from './board/types.ts';
import type { Offer } from './display.ts';
import type { FieldOption, FieldSettings, Form, NumberRange, WhoSettings } from './form.ts';
import type { Command } from './perform.ts';
import type { Character, CharacterId, NamedModifier } from './state.ts';
import type { Text } from './text.ts';

type Control =
  | { readonly kind: 'one'; readonly options: readonly FieldOption[]; readonly value: string }
  /** One of the `unusual` is picked as `[id]`. So a pick of someone who then falls lapses, and isn't kept by mistake. */
  | (WhoSettings & {
      readonly kind: 'who';
      readonly candidates: readonly Character[];
      readonly value: CharacterId;
    })
  | { readonly kind: 'several'; readonly candidates: readonly Character[]; readonly value: CharacterId[] }
  | { readonly kind: 'toggle'; readonly value: boolean }
  | (NumberRange & {
      readonly kind: 'number';
      readonly optional: boolean;
      readonly value: number | undefined;
    })
  /** A pick of `null` turns down the one that the form suggests. */
  | { readonly kind: 'spot'; readonly value: Point | null }
  | { readonly kind: 'words'; readonly value: string }
  | { readonly kind: 'modifiers'; readonly value: NamedModifier[] };

export type Field = FieldSettings & Control & { readonly name: string; readonly label: Text };

/** What the user has set, by field name. One that no longer fits its field is ignored. */
export type Picks = Readonly<Record<string, Field['value']>>;

export type FilledForm = { readonly fields: readonly Field[]; readonly command: Command };

function firstOf<T extends { readonly id: string }>(items: readonly T[], ...wanted: unknown[]): T {
  const found = wanted.map((id) => items.find((item) => item.id === id)).find(Boolean) ?? items[0];
  if (!found) throw new RangeError('A form asked for one of nothing');
  return found;
}

/** The fields that an offer shows with these picks, and the command that they make. */
export function fillForm(offer: Offer, picks: Picks = {}): FilledForm {
  const fields: Field[] = [];
  const add = <C extends Control>(
    name: string,
    label: Text,
    settings: FieldSettings | undefined,
    control: C,
  ): C['value'] => {
    const { extra, spread, compare, sets, hint } = settings ?? {};
    fields.push({ name, label, extra, spread, compare, sets, hint, ...control });
    return control.value;
  };
  const list = <T>(name: string): T[] | undefined =>
    Array.isArray(picks[name]) ? (picks[name] as T[]) : undefined;
  const within = (name: string, { min, max }: NumberRange): number | undefined => {
    const picked = picks[name];
    return typeof picked === 'number' ? Math.min(max, Math.max(min, picked)) : undefined;
  };
  const form: Form = {
    one: (name, label, options, settings) =>
      add(name, label, settings, {
        kind: 'one',
        options,
        value: firstOf(options, picks[name], settings?.initial).id,
      }),
    who(name, label, candidates, settings) {
      const { initial, unusual = [], likeliest } = settings ?? {};
      const [meant] = list<CharacterId>(name) ?? [];
      const chosen =
        unusual.find(({ id }) => id === meant) ?? firstOf(candidates, meant ?? picks[name], initial);
      add(name, label, settings, { kind: 'who', candidates, initial, unusual, likeliest, value: chosen.id });
      return chosen;
    },
    several(name, label, candidates, settings) {
      const ids = list<CharacterId>(name) ?? settings?.initial ?? [];
      const value = ids.filter((id) => candidates.some((candidate) => candidate.id === id));
      return add(name, label, settings, { kind: 'several', candidates, value });
    },
    toggle: (name, label, settings) =>
      add(name, label, settings, { kind: 'toggle', value: (picks[name] ?? settings?.initial) === true }),
    number(name, label, settings) {
      const { min, max, step, fractions, initial } = settings;
      return add(name, label, settings, {
        kind: 'number',
        min,
        max,
        step,
        fractions,
        optional: false,
        value: within(name, settings) ?? initial,
      });
    },
    optionalNumber(name, label, settings) {
      const { min, max, step, fractions } = settings;
      return add(name, label, settings, {
        kind: 'number',
        min,
        max,
        step,
        fractions,
        optional: true,
        value: within(name, settings),
      });
    },
    spot(name, label, settings) {
      const picked = picks[name] === null ? null : (list<number>(name) as Point | undefined);
      const value = picked === undefined ? (settings?.initial ?? null) : picked;
      return add(name, label, settings, { kind: 'spot', value }) ?? undefined;
    },
    words(name, label, settings) {
      const picked = picks[name];
      return add(name, label, settings, {
        kind: 'words',
        value: typeof picked === 'string' ? picked : '',
      }).trim();
    },
    modifiers: (name, label = 'form.modifiers') =>
      add(name, label, { extra: true }, { kind: 'modifiers', value: list<NamedModifier>(name) ?? [] }),
  };
  return { command: offer.build(form), fields };
}
