import type { HeroKit, Origin } from '../../../engine/heroes/kit.ts';
import { distinctIds, packed, rowLike, stillIn } from '../../../engine/heroes/rows.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import { same } from '../../../engine/same.ts';
import type { Emblem } from '../../../engine/terms.ts';
import { keyFor, rowName, type Text } from '../../../engine/text.ts';
import { portraitOfSpecies } from '../portraits.ts';
import { sheetSchema } from '../schemas/sheet.ts';
import { tables as ours } from '../tables.ts';
import { ATTRIBUTES } from '../terms.ts';
import type { RowOf, Tables, Tassar, Weapon } from '../types.ts';
import { NAMES } from './names.ts';
import { type Calling, ROLES, TALENT_PICTURES } from './roles.ts';

type Species = RowOf<'species'>;

/** For a campaign with no species left. */
const ANY_ANIMAL: Origin = {
  id: 'any',
  name: 'origin.any',
  about: 'origin.any.about',
  faces: [['paw']],
};

/** So many points at most move to what a role needs. */
const MOST_MOVED = 2;

/** A hero has at least this level in what their species is known for. */
const BORN_LEVEL = 3;

const bornTo = (species: Species | undefined): string[] =>
  species?.skill && species.skillBonus > 0 ? [species.skill] : [];

const COUSINS: Partial<Record<Emblem, Emblem>> = {
  mouse: 'wood-mouse',
  rat: 'white-rat',
  squirrel: 'grey-squirrel',
};

function facesOf(species: Species): Origin['faces'] {
  const face = portraitOfSpecies(species);
  const cousin = COUSINS[face];
  return [cousin ? [face, cousin] : [face]];
}

/** Our line holds only for our figures. Any other animal is told by what it is best at. */
function aboutSpecies(species: Species): Text {
  if (same(species, findRow(ours.species, species.id))) return keyFor('origin', species.id, 'about');
  const [best] = ATTRIBUTES.filter((name) => species[name] > 0).toSorted((a, b) => species[b] - species[a]);
  return best ? `origin.best.${best}` : ANY_ANIMAL.about;
}

const callingOf = (role: string): Calling =>
  ROLES.find(({ id }) => id === role) ?? refuse('refusal.no-such-pick');

/** A species that lacks what the role needs makes up for it from what the role can spare, so that no pair is a trap. */
function attributesOf({ attributes, needs, spares }: Calling, species: Species | undefined): object {
  const moved = Math.min(MOST_MOVED, Math.max(0, -(species?.[needs] ?? 0)));
  return { ...attributes, [needs]: attributes[needs] + moved, [spares]: attributes[spares] - moved };
}

const weaponLike = (tables: Tables, id: string): Weapon | undefined =>
  rowLike(tables.weapons, findRow(ours.weapons, id), {
    fits: (row, our) =>
      row.skill === our.skill && !row.natural && !row.mounted && (row.swordLike || !our.swordLike),
    strength: ({ attackValue }) => attackValue,
  });

const armourLike = (tables: Tables, id: string | undefined): string | undefined =>
  rowLike(tables.armour, findRow(ours.armour, id), {
    fits: (row, our) => row.kind === our.kind,
    strength: ({ protection }) => protection,
  })?.id;

export const HERO_KIT: HeroKit<Tassar> = {
  roles: ROLES,
  names: NAMES,
  talentPictures: TALENT_PICTURES,

  origins: (tables) =>
    tables.species.length === 0
      ? [ANY_ANIMAL]
      : tables.species.map((row) => ({
          id: row.id,
          name: rowName('species', row),
          about: aboutSpecies(row),
          faces: facesOf(row),
        })),

  outfit(tables, origin, role) {
    const calling = callingOf(role);
    const species = findRow(tables.species, origin);
    const weapons = calling.weapons.map((id) => weaponLike(tables, id) ?? weaponLike(tables, 'axe'));
    const levels = { ...calling.skills };
    for (const id of bornTo(species)) levels[id] = Math.max(BORN_LEVEL, levels[id] ?? 0);
    const sheet = sheetSchema.parse({
      ...attributesOf(calling, species),
      species: species?.id,
      skills: Object.fromEntries(stillIn(tables.skills, Object.keys(levels)).map((id) => [id, levels[id]])),
      weapons: distinctIds(weapons),
      armour: armourLike(tables, calling.armour),
      shield: weapons[0]?.hands === 'two' ? null : armourLike(tables, calling.shield),
    });
    return { sheet, ...packed(tables, calling) };
  },

  talents: (tables, origin, role) =>
    stillIn(tables.skills, [...callingOf(role).talents, ...bornTo(findRow(tables.species, origin))]),

  worn: ({ armour, shield }) => [armour, shield].filter((id) => id !== null),
};
