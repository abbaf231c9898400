import { check, cue, readyAdventure } from '../../../engine/adventures/ready.ts';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { one } from '../../../engine/belongings/rows.ts';
import { sheetSchema } from '../schemas/sheet.ts';
import type { Tassar } from '../types.ts';
import { FERNS, MEADOW, MILL } from './boards.ts';
import type en from './en.ts';

/** Everyone is at the feast afterwards, so no blow kills them and hardly any maims. */
const UNHARMED = { deathLimit: 99, injuryThreshold: 12 };

// Their figures are tuned: see docs/ready-adventures.md.
// oxfmt-ignore
const SHEETS = {
  rat: sheetSchema.parse({ strength: 6, speed: 6, knowledge: 3, toughness: 6, skills: { melee: 3 }, weapons: ['club'], overrides: UNHARMED }),
  magpie: sheetSchema.parse({ strength: 8, speed: 9, knowledge: 6, toughness: 8, size: 2, flies: true, skills: { melee: { chance: 8 }, fly: { chance: 10 } }, weapons: ['peck'], overrides: { ...UNHARMED, movement: 25, faintLimit: 22 } }),
  weasel: sheetSchema.parse({ strength: 5, speed: 8, knowledge: 4, toughness: 5, size: 2, skills: { melee: { chance: 5 } }, weapons: ['predator-bite'], overrides: { ...UNHARMED, movement: 12 } }),
};

// oxfmt-ignore
const plot = ({ about, village, stream, ferns, meadow, mill, feast }: typeof en): Adventure<Tassar> => ({
  id: 'sock-robbery', ...about, scenery: 'village',
  scenes: [
    {
      id: 'village', ...village.scene, scenery: 'village',
      people: [
        { id: 'mayor', ...village.mayor, emblem: 'badger-mayor', colour: 'gold' },
        { id: 'granny', ...village.granny, emblem: 'hedgehog-healer', colour: 'violet' },
        { id: 'midge', ...village.midge, emblem: 'mouse-child', colour: 'pink' },
      ],
      cues: [check('clues', village.clues, 'everyone', { skill: 'noticing', difficulty: -2 })],
      handouts: [{ id: 'missing', ...village.missing }, { id: 'note', ...village.note }],
      loot: { items: [one('healing-herb'), one('puffball'), one('packed-lunch')] },
    },
    {
      id: 'stream', ...stream.scene, scenery: 'stream',
      people: [{ id: 'toad', ...stream.toad, emblem: 'toad', colour: 'green' }],
      cues: [
        check('think', stream.think, 'everyone', { attribute: 'knowledge' }),
        check('bridge', stream.bridge, 'everyone', { skill: 'climbing', difficulty: -2 }),
        cue('splash', stream.splash, 'failed', { do: 'add-condition', condition: 'chilled' }),
        cue('nettles', stream.nettles, 'everyone', { do: 'poison', potency: 6, damage: 2 }),
      ],
      handouts: [{ id: 'riddle', ...stream.riddle }],
    },
    {
      id: 'ferns', ...ferns.scene, scenery: 'forest',
      people: [{ id: 'noodle', ...ferns.noodle, emblem: 'rat-slinger', colour: 'teal' }],
      cues: [
        check('talk', ferns.talk, 'one', { skill: 'persuading', difficulty: -1 }),
        check('sneeze', ferns.sneeze, 'everyone', { skill: 'noticing', difficulty: -1 }),
        cue('breath', ferns.breath, 'everyone', { do: 'camp', hours: 1 }),
      ],
      encounter: {
        opening: 'ambush', check: 'sneeze', unless: 'talk', board: FERNS,
        cast: [{ name: ferns.rat, side: 'foes', count: 3, emblem: 'rat-bandit', colour: 'grey', sheet: SHEETS.rat }],
      },
      loot: { cash: 9, items: [one('blanket'), one('healing-herb')] },
    },
    {
      id: 'meadow', ...meadow.scene, scenery: 'meadow',
      people: [{ id: 'magpie', ...meadow.magpie, emblem: 'magpie', colour: 'blue' }],
      cues: [
        check('call', meadow.call, 'one', { skill: 'persuading', difficulty: -1 }),
        cue('sleep', meadow.sleep, 'everyone', { do: 'camp', hours: 8 }),
      ],
      encounter: {
        opening: 'fight', unless: 'call', board: MEADOW,
        cast: [{ name: meadow.magpie.name, side: 'foes', emblem: 'magpie', colour: 'blue', tactics: 'cautious', sheet: SHEETS.magpie }],
      },
      handouts: [{ id: 'lost', ...meadow.lost }],
    },
    {
      id: 'mill', ...mill.scene, scenery: 'mill',
      people: [{ id: 'captain', ...mill.captain, emblem: 'rat-captain', colour: 'red' }],
      cues: [
        check('talk', mill.talk, 'one', { skill: 'persuading', difficulty: -1 }),
        cue('danger', mill.danger, 'everyone', { do: 'add-condition', condition: 'brave' }),
        cue('home', mill.home, 'everyone', { do: 'camp', hours: 3 }),
      ],
      encounter: {
        opening: 'flight', board: MILL,
        cast: [{ name: mill.weasel, side: 'foes', emblem: 'weasel', colour: 'brown', tactics: 'cautious', sheet: SHEETS.weasel }],
      },
    },
    {
      id: 'feast', ...feast.scene, scenery: 'feast',
      people: [
        { id: 'chick', ...feast.chick, emblem: 'chick', colour: 'teal' },
        { id: 'mayor', ...village.mayor, notes: feast.mayor, emblem: 'badger-mayor', colour: 'gold' },
      ],
      cues: [check('dance', feast.dance, 'everyone', { attribute: 'speed', difficulty: -1 })],
      handouts: [{ id: 'order', ...feast.order }],
      loot: { cash: 30, items: [one('spyglass')] },
    },
  ],
});

export const ADVENTURE = readyAdventure(plot, {
  en: () => import('./en.ts'),
  sv: () => import('./sv.ts'),
  fi: () => import('./fi.ts'),
});
