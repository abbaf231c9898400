import type { Display, Gear } from '../../../engine/display.ts';
import { findRow } from '../../../engine/rows.ts';
import { type IdUnder, listOf, rowName, say, type Text, words } from '../../../engine/text.ts';
import { derivedOf, shieldClashes, type SkillRating } from '../derived.ts';
import { weaponName } from '../rules/weapons.ts';
import { ATTRIBUTES } from '../terms.ts';
import type { Character, Sheet, State, Tassar } from '../types.ts';

type Line = ReturnType<Display<Tassar>['describe']>[number];

const figure = (value: number): Text => say('sheet.figure', { value });

const line = (field: IdUnder<'field'>, value: Text | false | undefined): Line[] =>
  value ? [{ label: `field.${field}`, value }] : [];

function skillLine({ label, level, total, parts }: SkillRating): Line {
  const key = parts.some(({ standIn }) => standIn) ? 'sheet.skill.stand-in' : 'sheet.skill';
  return { label, value: say(key, { level, chance: total }) };
}

export function describe(state: State, sheet: Sheet): Line[] {
  const derived = derivedOf(state, sheet);
  const { species, armour, shield, movement } = derived;
  const weapons = sheet.weapons.flatMap((id) => findRow(state.tables.weapons, id) ?? []);
  const skills = state.tables.skills.filter(({ id }) => sheet.skills[id]);
  return [
    ...line('species', species && rowName('species', species)),
    ...line('freedPet', sheet.freedPet && 'sheet.yes'),
    ...ATTRIBUTES.flatMap((name) => line(name, figure(derived.attributes[name]))),
    ...line('size', figure(sheet.size)),
    ...line('faintLimit', figure(derived.faintLimit)),
    ...line('deathLimit', figure(derived.deathLimit)),
    ...line('injuryThreshold', figure(derived.injuryThreshold.total)),
    ...line('protection', figure(derived.protection.total)),
    ...line('movement', movement === null ? 'sheet.anywhere' : say('sheet.decimetres', { value: movement })),
    ...line('flies', sheet.flies && 'sheet.yes'),
    ...skills.map(({ id }) => skillLine(derived.skill(id))),
    ...line('weapons', weapons.length > 0 && listOf(weapons.map(weaponName))),
    ...line('armour', armour && rowName('armour', armour)),
    ...line('shield', shield && rowName('armour', shield)),
    ...(shieldClashes(state, sheet, sheet.weapons[0])
      ? [{ label: 'sheet.warning', value: 'fact.shield-clash' } as const]
      : []),
    ...line('experience', sheet.experience > 0 && figure(sheet.experience)),
    ...(['money', 'equipment', 'home'] as const).flatMap((field) =>
      line(field, sheet[field] !== '' && words(sheet[field])),
    ),
  ];
}

export function report(state: State, { sheet, status }: Character): Record<string, number> {
  const { faintLimit, deathLimit, injuryThreshold } = derivedOf(state, sheet);
  return { wounds: status.wounds, faintLimit, deathLimit, injuryThreshold: injuryThreshold.total };
}

export function gear({ tables }: State): Gear<Tassar>[] {
  const worn = (kind: 'armour' | 'shield'): Gear<Tassar> => ({
    label: `field.${kind}`,
    options: [
      { id: '', label: 'pick.nothing' },
      ...tables.armour
        .filter((row) => row.kind === kind)
        .map((row) => ({ id: row.id, label: rowName('armour', row) })),
    ],
    equip(character, id) {
      character.sheet = { ...character.sheet, [kind]: id || null };
    },
  });
  const weapon: Gear<Tassar> = {
    label: 'ask.weapon',
    options: tables.weapons.map((row) => ({ id: row.id, label: weaponName(row) })),
    equip(character, id) {
      const { sheet, status } = character;
      character.sheet = {
        ...sheet,
        weapons: [id, ...sheet.weapons.slice(1).filter((other) => other !== id)],
      };
      status.inHand = id;
      status.dropped = [];
    },
  };
  return [...(tables.weapons.length > 0 ? [weapon] : []), worn('armour'), worn('shield')];
}
