import type { z } from 'zod';
import { one } from '../../engine/belongings/rows.ts';
import type { ReadyFoe } from '../../engine/game.ts';
import { given } from '../../engine/same.ts';
import type { Colour, Emblem } from '../../engine/terms.ts';
import { sheetSchema } from './schemas/sheet.ts';
import type { Sheet, Tassar } from './types.ts';

type Details = Partial<z.input<typeof sheetSchema>>;

type Attributes = readonly [strength: number, speed: number, knowledge: number, toughness: number];

export const sheet = ([strength, speed, knowledge, toughness]: Attributes, details: Details): Sheet =>
  sheetSchema.parse({ ...details, strength, speed, knowledge, toughness });

const foe = (
  id: string,
  emblem: Emblem,
  colour: Colour,
  attributes: Attributes,
  { powers, items, cash, ...details }: Details & Pick<ReadyFoe, 'powers' | 'items' | 'cash'>,
): ReadyFoe<Tassar> => ({
  id,
  emblem,
  colour,
  sheet: sheet(attributes, details),
  ...given({ powers, items, cash }),
});

/** A beast's skills are plain chances. */
const chances = (skills: Record<string, number>): Details['skills'] =>
  Object.fromEntries(Object.entries(skills).map(([id, chance]) => [id, { chance }]));

export const ratBandit = foe('rat-bandit', 'rat-bandit', 'grey', [6, 5, 3, 4], {
  skills: { melee: 2, swim: 2 },
  weapons: ['club'],
  cash: 3,
});

export const ratCaptain = {
  ...foe('rat-captain', 'rat-captain', 'red', [7, 6, 5, 6], {
    skills: { melee: 2, fencing: 3 },
    weapons: ['rapier'],
    armour: 'light',
    cash: 14,
    items: [one('lantern')],
  }),
  leader: true,
};

export const FOES = [
  ratBandit,
  foe('rat-slinger', 'rat-slinger', 'brown', [4, 7, 4, 4], {
    skills: { ranged: 2, melee: 2, dodge: 1 },
    weapons: ['sling', 'dagger'],
    cash: 2,
    items: [one('packed-lunch')],
  }),
  ratCaptain,
  foe('shrew-brawler', 'shrew', 'orange', [6, 8, 3, 3], {
    skills: { boxing: 4, brawling: 3 },
    weapons: ['kick'],
    cash: 1,
  }),
  foe('beetle-guard', 'stag-beetle', 'teal', [7, 4, 2, 5], {
    fur: 3,
    skills: { melee: 1 },
    weapons: ['spear'],
    cash: 4,
    items: [one('candle')],
  }),
  foe('wasp', 'wasp', 'gold', [2, 9, 1, 3], {
    size: 0,
    flies: true,
    skills: chances({ melee: 7, fly: 9, dodge: 8 }),
    weapons: ['peck'],
  }),
  foe('weasel', 'weasel', 'brown', [7, 9, 4, 6], {
    size: 2,
    fur: 1,
    skills: chances({ melee: 8, dodge: 8, hide: 8 }),
    weapons: ['predator-bite'],
    overrides: { movement: 14 },
  }),
  foe('cross-spider', 'spider', 'violet', [5, 7, 4, 5], {
    skills: chances({ melee: 8, hide: 9 }),
    weapons: ['predator-bite'],
    powers: ['web'],
  }),
  foe('adder', 'adder', 'green', [6, 7, 2, 7], {
    size: 2,
    fur: 1,
    skills: chances({ melee: 8, hide: 9, swim: 7 }),
    weapons: ['predator-bite'],
    overrides: { movement: 5 },
    powers: ['viper-bite', 'stare'],
  }),
  foe('magpie', 'magpie', 'blue', [5, 7, 6, 5], {
    size: 2,
    flies: true,
    skills: chances({ melee: 7, fly: 8 }),
    weapons: ['peck'],
    overrides: { movement: 25 },
    cash: 20,
  }),
  foe('tawny-owl', 'owl', 'violet', [8, 7, 6, 8], {
    size: 3,
    flies: true,
    fur: 1,
    skills: chances({ melee: 9, fly: 9, hide: 8 }),
    weapons: ['peck'],
    powers: ['screech'],
  }),
  foe('old-pike', 'pike', 'teal', [8, 6, 2, 8], {
    size: 3,
    fur: 3,
    skills: chances({ melee: 10, swim: 10, hide: 8 }),
    weapons: ['predator-bite'],
  }),
  foe('farm-cat', 'cat', 'orange', [9, 8, 5, 8], {
    size: 4,
    fur: 3,
    skills: chances({ melee: 11, dodge: 7, hide: 9 }),
    weapons: ['predator-bite'],
    overrides: { faintLimit: 30, deathLimit: 44 },
  }),
  foe('fox', 'fox', 'red', [10, 8, 7, 9], {
    size: 5,
    fur: 4,
    skills: chances({ melee: 12, hide: 8, swim: 6 }),
    weapons: ['predator-bite'],
    overrides: { faintLimit: 48, deathLimit: 70 },
  }),
];
