import type { Content } from '../../engine/game.ts';
import { readyRecruit } from '../../engine/ready-foes.ts';
import type { Recruit } from '../../engine/state.ts';
import { MILL_BRIDGE } from './boards/mill-bridge.ts';
import { FOES, ratBandit, ratCaptain, sheet } from './foes.ts';
import type { Tassar } from './types.ts';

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
  foes: FOES,
  boards: async () => (await import('./boards/index.ts')).BOARDS,
  heroes: async () => (await import('./heroes/index.ts')).HERO_KIT,
  adventure: async (...telling) => (await import('./adventure/index.ts')).ADVENTURE(...telling),
  example(translate) {
    return {
      name: translate('example.name'),
      board: MILL_BRIDGE,
      cast: [
        ...heroes,
        { ...readyRecruit(ratCaptain, translate), count: 1, at: [14.2, 10] },
        { ...readyRecruit(tollBandit, translate), count: 2, at: [16, 9.2] },
      ],
    };
  },
};
