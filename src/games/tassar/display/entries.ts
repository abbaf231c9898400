import { nameInRulebook } from '../../../engine/deleted-rows.ts';
import { type Entries, type Entry, flagEntry, overrideEntries } from '../../../engine/edits/entries.ts';
import { say } from '../../../engine/text.ts';
import { derivedOf } from '../derived.ts';
import type { Attribute } from '../terms.ts';
import type { Sheet, State } from '../types.ts';

export function entries(state: State, sheet: Sheet): Entries<Sheet> {
  const derived = derivedOf(state, sheet);
  const attribute = (name: Attribute): Entry => ({ label: `field.${name}`, value: derived.attributes[name] });
  const figure = (name: 'size' | 'fur' | 'experience'): Entry => ({
    label: `field.${name}`,
    value: sheet[name],
  });
  const passage = (name: 'money' | 'equipment' | 'home'): Entry => ({
    label: `field.${name}`,
    passage: sheet[name],
  });
  const row = (name: 'species' | 'armour' | 'shield', table: string): Entry => ({
    label: `field.${name}`,
    value: sheet[name] === null ? 'change.none' : nameInRulebook(state, table, sheet[name]),
  });
  return {
    species: row('species', 'species'),
    strength: attribute('strength'),
    speed: attribute('speed'),
    knowledge: attribute('knowledge'),
    toughness: attribute('toughness'),
    size: figure('size'),
    fur: figure('fur'),
    freedPet: flagEntry('field.freedPet', sheet.freedPet),
    flies: flagEntry('field.flies', sheet.flies),
    overrides: overrideEntries(sheet.overrides, (field) => `field.${field}`),
    skills: Object.entries(sheet.skills).flatMap(([id, { level, chance }]): Entry[] => {
      const { label } = derived.skill(id);
      const typed = say('change.detail', { name: 'field.chance', detail: label });
      return [
        { id: `level ${id}`, label, value: level, unset: 0 },
        { id: `chance ${id}`, label: typed, value: chance, unset: 'change.by-rules' },
      ];
    }),
    weapons: sheet.weapons.map((id) => ({ id, label: nameInRulebook(state, 'weapons', id) })),
    armour: row('armour', 'armour'),
    shield: row('shield', 'armour'),
    experience: figure('experience'),
    money: passage('money'),
    equipment: passage('equipment'),
    home: passage('home'),
  };
}
