import { findRow } from '../../../../engine/rows.ts';
import { say, signed, type Text, words } from '../../../../engine/text.ts';
import type { Sheet, Tables, TriStat, Weapon } from '../../../../games/tristat/types.ts';
import { isCritical, woundQueue } from '../../../../games/tristat/rules/wounds.ts';
import { skillValue, specialisationName } from '../../../../games/tristat/skills.ts';
import { derive, effectOf, layersOf } from '../../../../games/tristat/stats.ts';
import { STATS } from '../../../../games/tristat/terms.ts';
import type { Layout, Line, Listing } from '../../../cast/sheet/layout.ts';
import { idsWith, nameInTable, type Rulebook } from '../../../cast/sheet/row-names.ts';

type Book = Rulebook<TriStat>;

export const LAYER_MARKS = ['partial', 'hidden'] as const;

const WEAPON_MARKS = ['quickDraw', 'scope', 'spreading', 'area', 'long', 'flexible', 'canKnockOut'] as const;

const TRAIT_EFFECTS = ['combat', 'hp', 'ep', 'damage', 'meleeDamage'] as const;

export const damageOf = ({ damage }: Weapon): Text => words(damage.replaceAll('-', '−'));

export const weaponNotes = (weapon: Weapon): Text[] => [
  ...(weapon.range > 0 ? [say('sheet.tristat.range', { range: weapon.range })] : []),
  ...(weapon.burst > 0 ? [say('sheet.tristat.burst', { rounds: weapon.burst })] : []),
];

const weaponMarks = (weapon: Weapon): Text[] => [
  ...(weapon.accuracy === 'normal' ? [] : [`column.weapons.accuracy.${weapon.accuracy}` as const]),
  ...(weapon.penetration === 'normal' ? [] : [`column.weapons.penetration.${weapon.penetration}` as const]),
  ...WEAPON_MARKS.filter((mark) => weapon[mark]).map((mark) => `column.weapons.${mark}` as const),
];

export function traitEffects(tables: Tables, id: string, level: number): Text[] {
  const trait = findRow(tables.traits, id);
  return TRAIT_EFFECTS.flatMap((effect) =>
    trait?.[effect]
      ? say(`sheet.tristat.effect.${effect}`, { amount: signed(effectOf(trait, effect, level)) })
      : [],
  );
}

export const modifierNote = (modifier: number): Text[] =>
  modifier === 0
    ? []
    : [
        say('sheet.tristat.on-rolls', {
          amount: signed(modifier),
          sense: modifier > 0 ? 'harder' : 'easier',
        }),
      ];

function skills(book: Book, sheet: Sheet): Listing {
  const { tables } = book.state;
  return {
    title: 'table.skills',
    columns: ['sheet.tristat.against', 'field.level', 'sheet.tristat.roll'],
    lines: idsWith(tables.skills, Object.keys(sheet.skills)).map((id) => {
      const { level = 0, specialisations = [] } = sheet.skills[id] ?? {};
      const stat = findRow(tables.skills, id)?.stat;
      return {
        cells: [
          nameInTable(book, 'skills', id),
          stat && `field.${stat}.short`,
          level,
          stat && skillValue(book.state, sheet, stat, id),
        ],
        detail: specialisations.map(specialisationName),
        faint: level === 0,
      };
    }),
    spare: 3,
    preprinted: 2,
    footnote: 'sheet.tristat.roll.about',
  };
}

function traits(book: Book, sheet: Sheet): Listing {
  const lines = [
    ...Object.entries(sheet.traits)
      .filter(([, level]) => level > 0)
      .map(([id, level]) => ({
        cells: [nameInTable(book, 'traits', id), level],
        detail: traitEffects(book.state.tables, id, level),
      })),
    ...sheet.features.map(({ name, modifier }) => ({ cells: [words(name)], detail: modifierNote(modifier) })),
  ];
  return { title: 'table.traits', columns: ['field.level'], lines, spare: Math.max(1, 6 - lines.length) };
}

function weapons(book: Book, sheet: Sheet): Listing {
  return {
    title: 'table.weapons',
    columns: ['column.weapons.damage', 'column.weapons.shots'],
    lines: sheet.weapons.map((id) => {
      const weapon = findRow(book.state.tables.weapons, id);
      return {
        cells: [nameInTable(book, 'weapons', id), weapon && damageOf(weapon), weapon?.shots || undefined],
        detail: weapon && [...weaponNotes(weapon), ...weaponMarks(weapon)],
      };
    }),
    spare: Math.max(1, 5 - sheet.weapons.length),
  };
}

/** A ledger that goes on in pencil: each wound in the order of healing, and what is left after it. */
function wounds(book: Book, sheet: Sheet, status: TriStat['status'] | undefined): Listing {
  const { maxHp, maxEp } = derive(sheet, book.state.tables);
  let hp = maxHp;
  const lines: Line[] = (status ? woundQueue(status) : []).map((wound) => ({
    cells: [
      isCritical(wound)
        ? say('sheet.tristat.critical-wound', { multiplier: wound.multiplier })
        : 'sheet.tristat.ordinary-wounds',
      wound.points,
      (hp -= wound.points),
    ],
    detail: wound.treated && isCritical(wound) ? ['wounds.treated'] : [],
  }));
  if (status?.epSpent)
    lines.push({ cells: ['sheet.tristat.energy-spent', undefined, undefined, maxEp - status.epSpent] });
  return {
    title: 'field.wounds',
    columns: ['column.weapons.damage', 'field.maxHp.short', 'field.maxEp.short'],
    lines,
    spare: Math.max(3, 10 - lines.length),
  };
}

export function layout(book: Book, sheet: Sheet, status?: TriStat['status']): Layout {
  const layers = layersOf(sheet, book.state.tables);
  const armour: Listing = {
    title: 'table.armour',
    columns: ['column.armour.value'],
    lines: layers.map((layer) => ({
      cells: [layer.label, layer.standIn ? say('sheet.stand-in', { figure: layer.value }) : layer.value],
      detail: LAYER_MARKS.filter((mark) => layer[mark]).map((mark) => `column.armour.${mark}` as const),
    })),
    spare: Math.max(1, 3 - layers.length),
    footnote: layers.some(({ standIn }) => standIn) ? 'stand-in.footnote' : undefined,
  };
  return {
    tagline: [],
    gear: [
      ...sheet.weapons.map((id) => nameInTable(book, 'weapons', id)),
      ...layers.map(({ label }) => label),
    ],
    attributes: STATS.map((field) => ({ field, value: sheet[field] })),
    derived: Object.entries(derive(sheet, book.state.tables)).map(([field, value]) => ({
      field: field as keyof Sheet['overrides'],
      value,
      overridden: field in sheet.overrides,
    })),
    columns: [
      [
        skills(book, sheet),
        { title: 'field.points', text: sheet.points > 0 ? String(sheet.points) : '', spare: 1 },
        { title: 'field.background', text: sheet.background, spare: 2 },
      ],
      [weapons(book, sheet), armour, traits(book, sheet), wounds(book, sheet, status)],
    ],
  };
}
