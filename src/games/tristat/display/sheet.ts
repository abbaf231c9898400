import { nameFromId } from '../../../engine/deleted-rows.ts';
import type { Gear } from '../../../engine/display.ts';
import { findRow } from '../../../engine/rows.ts';
import { keyFor, listOf, rowName, say, signed, type Text, words } from '../../../engine/text.ts';
import { epOf, hpOf } from '../rules/status.ts';
import { isArmed, weaponName } from '../rules/weapons.ts';
import { skillName, specialisationName } from '../skills.ts';
import { derive, type Layer, layersOf, statsOf } from '../stats.ts';
import type { Campaign, Fighter, Sheet, TriStat } from '../types.ts';

type Line = { readonly label: Text; readonly value: Text };

export function report(state: Campaign, who: Fighter): Record<string, number> {
  const { maxHp, maxEp, acv, dcv, sv } = statsOf(state, who);
  return { hp: hpOf(state, who), maxHp, ep: epOf(state, who), maxEp, acv, dcv, sv };
}

const levelled = (name: Text, level: Text | number, notes: readonly Text[] = []): Text =>
  say(notes.length > 0 ? 'sheet.level.with' : 'sheet.level', { name, level, notes: listOf(notes) });

export const featureText = ({ name, modifier }: Sheet['features'][number]): Text =>
  modifier === 0 ? words(name) : levelled(words(name), signed(modifier));

export function layerText({ label, value, partial, hidden, standIn }: Layer): Text {
  const notes = [partial && 'sheet.partial', hidden && 'sheet.hidden'] as const;
  return levelled(
    label,
    standIn ? say('sheet.stand-in', { figure: value }) : value,
    notes.flatMap((note) => note || []),
  );
}

export function describe({ tables }: Campaign, sheet: Sheet): Line[] {
  const numbers = { ...sheet, ...derive(sheet, tables) };
  const named = (table: 'traits' | 'weapons', id: string): Text => {
    const row = findRow<(typeof tables)[typeof table][number]>(tables[table], id);
    return row ? rowName(table, row) : words(nameFromId(id));
  };
  const lists = {
    skills: Object.entries(sheet.skills).map(([id, { level, specialisations }]) =>
      levelled(skillName(tables, id), level, specialisations.map(specialisationName)),
    ),
    traits: Object.entries(sheet.traits).map(([id, level]) => levelled(named('traits', id), level)),
    features: sheet.features.map(featureText),
    weapons: sheet.weapons.map((id) => named('weapons', id)),
    armour: layersOf(sheet, tables).map(layerText),
  };
  return [
    ...(['body', 'mind', 'soul', 'maxHp', 'maxEp', 'acv', 'dcv', 'sv'] as const).map((field) => ({
      label: `field.${field}.short` as const,
      value: words(String(numbers[field])),
    })),
    ...Object.entries(lists).flatMap(([field, items]) =>
      items.length > 0 ? { label: keyFor('field', field), value: listOf(items) } : [],
    ),
    ...(sheet.points > 0 ? [{ label: 'field.points', value: words(String(sheet.points)) } as const] : []),
    ...(sheet.background ? [{ label: 'field.background', value: words(sheet.background) } as const] : []),
  ];
}

export function gear({ tables }: Campaign): Gear<TriStat>[] {
  const weapon: Gear<TriStat> = {
    label: 'ask.weapon',
    options: tables.weapons.map((row) => ({ id: row.id, label: weaponName(row) })),
    equip(who, id) {
      const others = who.sheet.weapons.filter((other) => other !== id);
      who.sheet = { ...who.sheet, weapons: isArmed(id) ? [id, ...others] : [] };
      Object.assign(who.status, { hand: null, offHand: null, dropped: null, alsoDropped: [], fired: {} });
    },
  };
  const armour: Gear<TriStat> = {
    label: 'field.armour',
    options: [
      { id: 'none', label: 'ask.no-armour' },
      ...tables.armour.map((row) => ({ id: row.id, label: rowName('armour', row) })),
    ],
    equip(who, kind) {
      who.sheet = { ...who.sheet, armour: findRow(tables.armour, kind) ? [{ kind }] : [] };
    },
  };
  return [weapon, armour].filter(({ options }) => options.length > 0);
}
