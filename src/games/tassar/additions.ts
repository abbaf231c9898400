import type { Additions } from '../../engine/game.ts';
import { findRow } from '../../engine/rows.ts';
import { type Attribute, ATTRIBUTES, HIGHEST } from './terms.ts';
import type { RowOf, Sheet, Tassar } from './types.ts';

type Species = RowOf<'species'> | undefined;

export const withSpecies = (sheet: Sheet, species: Species, name: Attribute): number =>
  Math.max(0, sheet[name] + (species?.[name] ?? 0));

const withoutSpecies = (sheet: Sheet, species: Species, name: Attribute): number =>
  Math.min(HIGHEST, Math.max(0, sheet[name] - (species?.[name] ?? 0)));

const eachAttribute =
  (figure: typeof withSpecies): Additions<Tassar>['shown'] =>
  (tables, sheet) => {
    const species = findRow(tables.species, sheet.species);
    return {
      ...sheet,
      ...Object.fromEntries(ATTRIBUTES.map((name) => [name, figure(sheet, species, name)])),
    };
  };

/** tassar/species: a paper sheet's attributes have the species' changes in them. */
export const additions: Additions<Tassar> = {
  shown: eachAttribute(withSpecies),
  stored: eachAttribute(withoutSpecies),
};
