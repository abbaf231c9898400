import type { z } from 'zod';
import { one } from '../../engine/belongings/rows.ts';
import type { Point } from '../../engine/board/types.ts';
import type { Content, ReadyFoe } from '../../engine/game.ts';
import { given } from '../../engine/same.ts';
import type { Recruit } from '../../engine/state.ts';
import type { Colour, Emblem } from '../../engine/terms.ts';
import { keyFor } from '../../engine/text.ts';
import { MILL_BRIDGE } from './boards/mill-bridge.ts';
import { sheetSchema } from './schemas/sheet.ts';
import type { Sheet, Tassar } from './types.ts';

type Details = Partial<z.input<typeof sheetSchema>>;
type Attributes = readonly [strength: number, speed: number, knowledge: number, toughness: number];

const sheet = ([strength, speed, knowledge, toughness]: Attributes, details: Details): Sheet =>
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

const ratBandit = foe('rat-bandit', 'rat-bandit', 'grey', [6, 5, 3, 4], {
  skills: { melee: 2, swim: 2 },
  weapons: ['club'],
  cash: 3,
});

const ratCaptain = {
  ...foe('rat-captain', 'rat-captain', 'red', [7, 6, 5, 6], {
    skills: { melee: 2, fencing: 3 },
    weapons: ['rapier'],
    armour: 'light',
    cash: 14,
    items: [one('lantern')],
  }),
  leader: true,
};

const foes = [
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

/** Two of the ready bandits and their captain would be no contest for the example's heroes. */
const tollBandit = {
  ...ratBandit,
  sheet: sheet([6, 5, 3, 6], { skills: { melee: 3, swim: 2 }, weapons: ['spiked-club'] }),
};

const heroes: Recruit<Tassar>[] = [
  {
    name: 'Tuva',
    at: [10.6, 9.3],
    emblem: 'mouse',
    colour: 'green',
    sheet: sheet([7, 6, 5, 6], {
      species: 'mouse',
      skills: { melee: 3, fencing: 4, dodge: 1, hide: 1, swim: 1 },
      weapons: ['sword'],
      armour: 'light',
      shield: 'buckler',
    }),
  },
  {
    name: 'Kotte',
    at: [10.2, 10.8],
    emblem: 'hedgehog',
    colour: 'brown',
    sheet: sheet([8, 5, 6, 7], {
      species: 'hedgehog',
      skills: { melee: 2, brawling: 2, cooking: 3, swim: 1 },
      weapons: ['axe', 'stone'],
    }),
  },
  {
    name: 'Vilja',
    at: [9.4, 7.2],
    emblem: 'squirrel',
    colour: 'orange',
    sheet: sheet([5, 7, 7, 6], {
      species: 'squirrel',
      skills: { ranged: 2, melee: 2, dodge: 2, hide: 2, 'first-aid': 3, medicine: 2 },
      weapons: ['bow', 'dagger'],
    }),
  },
];

export const content: Content<Tassar> = {
  templates: {
    weak: sheet([4, 5, 4, 4], { skills: { melee: 2 }, weapons: ['club'] }),
    average: sheet([6, 6, 6, 6], { skills: { melee: 2, dodge: 1 }, weapons: ['dagger'] }),
    tough: sheet([8, 6, 5, 8], { skills: { melee: 3, dodge: 2 }, weapons: ['sword'], armour: 'light' }),
  },
  foes,
  boards: async () => (await import('./boards/index.ts')).BOARDS,
  heroes: async () => (await import('./heroes/index.ts')).HERO_KIT,
  adventure: async (...telling) => (await import('./adventure/index.ts')).ADVENTURE(...telling),
  example(translate) {
    const enemy = ({ id, ...looks }: ReadyFoe<Tassar>, count: number, at: Point): Recruit<Tassar> => ({
      ...looks,
      name: translate(keyFor('foe', id)),
      side: 'foes',
      count,
      at,
    });
    return {
      name: translate('example.name'),
      board: MILL_BRIDGE,
      cast: [...heroes, enemy(ratCaptain, 1, [14.2, 10]), enemy(tollBandit, 2, [16, 9.2])],
    };
  },
};
