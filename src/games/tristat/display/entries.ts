import { nameInRulebook } from '../../../engine/deleted-rows.ts';
import { type Entries, type Entry, overrideEntries } from '../../../engine/edits/entries.ts';
import { say, signed, words } from '../../../engine/text.ts';
import { skillName, specialisationName } from '../skills.ts';
import { layersOf } from '../stats.ts';
import type { Campaign, Sheet } from '../types.ts';
import { featureText, layerText } from './sheet.ts';

export function entries(state: Campaign, sheet: Sheet): Entries<Sheet> {
  const figure = (name: 'body' | 'mind' | 'soul' | 'points'): Entry => ({
    label: `field.${name}`,
    value: sheet[name],
  });
  return {
    body: figure('body'),
    mind: figure('mind'),
    soul: figure('soul'),
    overrides: overrideEntries(sheet.overrides, (field) => `field.${field}.short`),
    traits: Object.entries(sheet.traits).map(([id, value]) => ({
      id,
      label: nameInRulebook(state, 'traits', id),
      value,
      unset: 0,
    })),
    features: sheet.features.map((feature) => ({
      id: feature.name,
      label: words(feature.name),
      value: signed(feature.modifier),
      inFull: featureText(feature),
    })),
    skills: Object.entries(sheet.skills).flatMap(([id, { level, specialisations }]): Entry[] => {
      const name = skillName(state.tables, id);
      return [
        { id: JSON.stringify([id]), label: name, value: level, unset: 0 },
        ...specialisations.map((text) => ({
          id: JSON.stringify([id, text]),
          label: say('change.detail', { name, detail: specialisationName(text) }),
        })),
      ];
    }),
    weapons: sheet.weapons.map((id) => ({ id, label: nameInRulebook(state, 'weapons', id) })),
    // A layer that has become partial or hidden is told as another one.
    armour: layersOf(sheet, state.tables).map((layer) => ({
      id: JSON.stringify([layer.label, layer.partial, layer.hidden]),
      label: layer.label,
      value: layer.value,
      inFull: layerText(layer),
    })),
    points: figure('points'),
    background: { label: 'field.background', passage: sheet.background },
  };
}
