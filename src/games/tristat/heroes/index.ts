import { meanOf } from '../../../engine/dice-cells.ts';
import type { HeroKit } from '../../../engine/heroes/kit.ts';
import { distinctIds, packed, rowLike, stillIn } from '../../../engine/heroes/rows.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow } from '../../../engine/rows.ts';
import { keyFor } from '../../../engine/text.ts';
import { sheetOf, type Skills, wearing } from '../ready-made.ts';
import { usualHits } from '../rules/weapons.ts';
import { TABLES as ours } from '../tables.ts';
import type { Tables, TriStat, Weapon } from '../types.ts';
import { NAMES } from './names.ts';
import { type Background, BACKGROUNDS, type Calling, ROLES, TALENT_PICTURES } from './roles.ts';

/** A background adds to a role's skill only this far. */
const BEST_LEVEL = 3;

const picked = <T extends { readonly id: string }>(all: readonly T[], wanted: string): T =>
  all.find(({ id }) => id === wanted) ?? refuse('refusal.no-such-pick');

function skillsOf(tables: Tables, calling: Calling, background: Background): Skills {
  const ids = stillIn(tables.skills, [...Object.keys(calling.skills), ...Object.keys(background.skills)]);
  return Object.fromEntries(
    ids.map((id) => {
      const learnt = calling.skills[id] ?? 0;
      const [level, ...specialisations] = typeof learnt === 'number' ? [learnt] : learnt;
      return [id, [Math.min(BEST_LEVEL, level + (background.skills[id] ?? 0)), ...specialisations]];
    }),
  );
}

const weaponLike = (tables: Tables, id: string): Weapon | undefined =>
  rowLike(tables.weapons, findRow(ours.weapons, id), {
    fits: (row, our) => row.skill === our.skill && !row.area,
    strength: (row) => meanOf(row, 'damage') * usualHits(row),
  });

export const HERO_KIT: HeroKit<TriStat> = {
  roles: ROLES,
  names: NAMES,
  talentPictures: TALENT_PICTURES,

  origins: () =>
    BACKGROUNDS.map(({ id, faces }) => ({
      id,
      faces,
      name: keyFor('origin', id),
      about: keyFor('origin', id, 'about'),
    })),

  outfit(tables, origin, role, translate) {
    const [background, calling] = [picked(BACKGROUNDS, origin), picked(ROLES, role)];
    const armour = rowLike(tables.armour, findRow(ours.armour, calling.armour), {
      fits: () => true,
      strength: ({ value }) => value,
    });
    const sheet = sheetOf(
      calling.stats,
      skillsOf(tables, calling, background),
      distinctIds(calling.weapons.map((id) => weaponLike(tables, id))),
      {
        ...wearing(...distinctIds([armour])),
        traits: Object.fromEntries(stillIn(tables.traits, calling.traits ?? []).map((id) => [id, 1])),
        background: translate(keyFor('origin', origin)),
      },
    );
    sheet[background.stat]++;
    const items = [...calling.items, ...background.items];
    return { sheet, ...packed(tables, { ...calling, items, cash: calling.cash + background.cash }) };
  },

  talents: (tables, origin, role) =>
    stillIn(tables.skills, [
      ...picked(ROLES, role).talents,
      ...Object.keys(picked(BACKGROUNDS, origin).skills).slice(0, 1),
    ]),

  worn: ({ armour }) => armour.flatMap(({ kind }) => kind ?? []),
};
