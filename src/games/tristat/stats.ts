import { findRow, isStandIn } from '../../engine/rows.ts';
import { SheetMemo } from '../../engine/sheet-memo.ts';
import { NO_PARTS, part, Parts } from '../../engine/sum.ts';
import { rowName, type Text } from '../../engine/text.ts';
import type { Campaign, Fighter, Sheet, Stat, Tables } from './types.ts';

export type Derived = Required<Sheet['overrides']>;

export type Layer = {
  readonly label: Text;
  readonly value: number;
  readonly partial: boolean;
  readonly hidden: boolean;
  readonly standIn: boolean;
};

type Trait = Tables['traits'][number];

const traitsOf = (sheet: Sheet, tables: Tables): [Trait, number][] =>
  tables.traits.map((trait) => [trait, sheet.traits[trait.id] ?? 0]);

export type TraitEffect = 'combat' | 'hp' | 'ep' | 'damage' | 'meleeDamage';

export const effectOf = (trait: Trait, effect: TraitEffect, level: number): number => trait[effect] * level;

/** An override also feeds the values that follow from it: SV from HP, and DCV from ACV. */
export function derive(sheet: Sheet, tables: Tables): Derived {
  const { body, mind, soul, overrides } = sheet;
  const bonus = (effect: TraitEffect): number =>
    traitsOf(sheet, tables).reduce((sum, [trait, level]) => sum + effectOf(trait, effect, level), 0);
  const maxHp = overrides.maxHp ?? Math.max(1, (body + soul) * 5 + bonus('hp'));
  const combat = Math.floor((body + mind + soul) / 3) + bonus('combat');
  return {
    maxHp,
    maxEp: overrides.maxEp ?? Math.max(0, (mind + soul) * 5 + bonus('ep')),
    acv: overrides.acv ?? Math.max(1, combat),
    dcv: overrides.dcv ?? (overrides.acv ?? combat) - 2,
    sv: overrides.sv ?? Math.ceil(maxHp / 5),
    wrestlingBody: overrides.wrestlingBody ?? body,
  };
}

export function layersOf(sheet: Sheet, tables: Tables): Layer[] {
  return sheet.armour.map(({ kind, value, partial, hidden }) => {
    const row = findRow(tables.armour, kind);
    return {
      label: row ? rowName('armour', row) : 'part.armour',
      value: value ?? row?.value ?? 0,
      partial: partial ?? row?.partial ?? false,
      hidden: hidden ?? row?.hidden ?? false,
      standIn: value === undefined && row !== undefined && isStandIn(row, 'value'),
    };
  });
}

function damageBonuses(sheet: Sheet, tables: Tables, melee: boolean): Parts {
  return traitsOf(sheet, tables).reduce((parts, [trait, level]) => {
    const amount = effectOf(trait, 'damage', level) + (melee ? effectOf(trait, 'meleeDamage', level) : 0);
    return parts.plus(amount !== 0 && part('tristat/traits', rowName('traits', trait), amount));
  }, NO_PARTS);
}

const baseOf = (label: Text, value: number): Parts => Parts.from(part('tristat/stats', label, value));

/** All that follows from a sheet and the tables alone. */
export type Stats = Derived & {
  readonly tables: Tables;
  /** Where a roll against each value begins. */
  readonly base: Readonly<Record<Stat, Parts>>;
  readonly meleeBonuses: Parts;
  readonly rangedBonuses: Parts;
  readonly layers: readonly Layer[];
};

function workOut(sheet: Sheet, tables: Tables): Stats {
  const derived = derive(sheet, tables);
  return {
    tables,
    ...derived,
    base: {
      body: baseOf('field.body', sheet.body),
      mind: baseOf('field.mind', sheet.mind),
      soul: baseOf('field.soul', sheet.soul),
      acv: baseOf('field.acv.short', derived.acv),
      dcv: baseOf('field.dcv.short', derived.dcv),
    },
    meleeBonuses: damageBonuses(sheet, tables, true),
    rangedBonuses: damageBonuses(sheet, tables, false),
    layers: layersOf(sheet, tables),
  };
}

export function statsOf({ tables }: Campaign, { sheet }: Pick<Fighter, 'sheet'>): Stats {
  const known = SheetMemo.on(sheet) as Stats | undefined;
  return known?.tables === tables ? known : SheetMemo.keep(sheet, workOut(sheet, tables));
}
