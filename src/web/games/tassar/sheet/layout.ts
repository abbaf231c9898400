import { findRow } from '../../../../engine/rows.ts';
import { say, type Text } from '../../../../engine/text.ts';
import { type Derived, derivedOf, shieldClashes } from '../../../../games/tassar/derived.ts';
import { usualSkill } from '../../../../games/tassar/rules/attack.ts';
import { ATTRIBUTES } from '../../../../games/tassar/terms.ts';
import type { Sheet, Tassar, Weapon } from '../../../../games/tassar/types.ts';
import type { Figure, Layout, Listing } from '../../../cast/sheet/layout.ts';
import { idsWith, nameInTable, type Rulebook } from '../../../cast/sheet/row-names.ts';

type Book = Rulebook<Tassar>;

export const derivedValues = (derived: Derived): Record<keyof Sheet['overrides'], number | null> => ({
  faintLimit: derived.faintLimit,
  deathLimit: derived.deathLimit,
  injuryThreshold: derived.injuryThreshold.total,
  protection: derived.protection.total,
  movement: derived.movement,
});

/** What sets a weapon apart from a plain one-handed one. */
export const weaponNotes = ({ hands, range, long }: Weapon): Text[] => [
  ...(range > 0 ? [say('sheet.tassar.range', { range })] : []),
  ...(hands === 'two' ? (['sheet.tassar.two-handed'] as const) : []),
  ...(long ? (['column.weapons.long'] as const) : []),
];

export const hasShieldClash = ({ state }: Book, sheet: Sheet): boolean =>
  shieldClashes(state, sheet, sheet.weapons[0]);

function skills(book: Book, sheet: Sheet, derived: Derived): Listing {
  const ratings = idsWith(book.state.tables.skills, Object.keys(sheet.skills)).map((id) => ({
    name: nameInTable(book, 'skills', id),
    ...derived.skill(id),
  }));
  const hindered = ratings.some(({ written, total }) => written !== total);
  return {
    title: 'table.skills',
    columns: [
      'sheet.tassar.attribute',
      'field.level',
      'sheet.tassar.chance',
      ...(hindered ? (['sheet.tassar.in-armour'] as const) : []),
    ],
    lines: ratings.map(({ name, attribute, level, written, total }) => ({
      cells: [name, `field.${attribute}.short`, level, written, total],
      faint: level === 0,
    })),
    spare: 3,
    preprinted: 2,
    footnote: ratings.some(({ parts }) => parts.list()[0]?.standIn) ? 'sheet.tassar.stand-in' : undefined,
  };
}

function weapons(book: Book, sheet: Sheet): Listing {
  return {
    title: 'table.weapons',
    columns: ['sheet.tassar.chance', 'column.weapons.attackValue'],
    lines: sheet.weapons.map((id) => {
      const weapon = findRow(book.state.tables.weapons, id);
      return {
        cells: [
          nameInTable(book, 'weapons', id),
          weapon && usualSkill(book.state, { sheet }, weapon).total,
          weapon?.attackValue,
        ],
        detail: weapon && weaponNotes(weapon),
      };
    }),
    spare: Math.max(1, 5 - sheet.weapons.length),
    footnote: hasShieldClash(book, sheet) ? 'sheet.tassar.shield-clash' : undefined,
  };
}

function armour(book: Book, worn: readonly string[], fur: number): Listing {
  const lines = worn.map((id) => {
    const row = findRow(book.state.tables.armour, id);
    return { cells: [nameInTable(book, 'armour', id), row?.protection, row?.penalty] };
  });
  if (fur > 0) lines.push({ cells: ['field.fur', fur, undefined] });
  return {
    title: 'table.armour',
    columns: ['column.armour.protection', 'column.armour.penalty'],
    lines,
    spare: Math.max(1, 3 - lines.length),
  };
}

export function layout(book: Book, sheet: Sheet, status?: Tassar['status']): Layout {
  const derived = derivedOf(book.state, sheet);
  const worn = [sheet.armour, sheet.shield].filter((id) => id !== null);
  return {
    tagline: [
      ...(sheet.species ? [nameInTable(book, 'species', sheet.species)] : []),
      ...(sheet.size === 1 ? [] : [say('sheet.tassar.size', { size: sheet.size })]),
      ...(['freedPet', 'flies'] as const)
        .filter((mark) => sheet[mark])
        .map((mark) => `field.${mark}` as const),
    ],
    taglinePrompt: 'field.species',
    gear: [
      ...sheet.weapons.map((id) => nameInTable(book, 'weapons', id)),
      ...worn.map((id) => nameInTable(book, 'armour', id)),
    ],
    attributes: ATTRIBUTES.map((field) => ({ field, value: derived.attributes[field] })),
    derived: [
      ...Object.entries(derivedValues(derived)).map(([field, value]): Figure => ({
        field: field as keyof Sheet['overrides'],
        value: value ?? 'sheet.tassar.anywhere',
        overridden: field in sheet.overrides,
      })),
      { field: 'experience', value: sheet.experience },
    ],
    track: {
      title: 'field.wounds',
      boxes: derived.deathLimit,
      ticked: status?.wounds,
      marks: (['faintLimit', 'deathLimit'] as const).map((field) => ({
        at: derived[field],
        label: `field.${field}.short`,
      })),
    },
    columns: [
      [skills(book, sheet, derived)],
      [
        weapons(book, sheet),
        armour(book, worn, derived.fur.total),
        { title: 'field.home', text: sheet.home, spare: 1 },
      ],
    ],
    belongings: [
      ...(sheet.money ? [{ title: 'sheet.tassar.written-money', text: sheet.money, spare: 1 } as const] : []),
      { title: 'field.equipment', text: sheet.equipment, spare: 1 },
    ],
  };
}
