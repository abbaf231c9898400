import { check, cue, readyAdventure } from '../../../engine/adventures/ready.ts';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { one } from '../../../engine/belongings/rows.ts';
import { sheetOf } from '../ready-made.ts';
import type { TriStat } from '../types.ts';
import { BOG, WAREHOUSE_NINE } from './boards.ts';
import type en from './en.ts';

// Their figures are tuned: see docs/ready-adventures.md.
// oxfmt-ignore
const SHEETS = {
  foreman: sheetOf([6, 5, 4], { 'thrown-weapons': 4, 'gun-combat': 3 }, ['grenade', 'shotgun'], { traits: { 'not-so-tough': 2 } }),
  gunman: sheetOf([5, 4, 3], { 'gun-combat': [4, 'pistol'] }, ['heavy-pistol'], { traits: { 'not-so-tough': 2 } }),
  caller: sheetOf([7, 4, 10], { 'unarmed-attack': 2 }, [], { traits: { 'massive-damage': 1, 'not-so-tough': 2 } }),
  flame: sheetOf([1, 4, 4], {}, [], { traits: { 'not-so-tough': 1 } }),
};

// oxfmt-ignore
const plot = ({ about, office, harbour, warehouse, road, farm, bog }: typeof en): Adventure<TriStat> => ({
  id: 'cows-come-home', ...about, scenery: 'bog',
  scenes: [
    {
      id: 'office', ...office.scene, scenery: 'office',
      people: [{ id: 'boss', ...office.boss, emblem: 'director', colour: 'blue' }],
      cues: [check('file', office.file, 'everyone', { skill: 'investigating' })],
      handouts: [{ id: 'waybill', ...office.waybill }, { id: 'statement', ...office.statement }],
      loot: { items: [one('trauma-kit'), one('flash-grenade')] },
    },
    {
      id: 'harbour', ...harbour.scene, scenery: 'harbour',
      people: [{ id: 'watchman', ...harbour.watchman, emblem: 'old-man', colour: 'teal' }],
      cues: [
        check('talk', harbour.talk, 'one', { skill: 'persuading' }),
        check('ladder', harbour.ladder, 'everyone', { skill: 'climbing', difficulty: -1 }),
        cue('fall', harbour.fall, 'failed', { do: 'fall', height: 5 }),
        cue('edge', harbour.edge, 'everyone', { do: 'add-condition', condition: 'inspired' }),
      ],
    },
    {
      id: 'warehouse', ...warehouse.scene, scenery: 'warehouse',
      people: [{ id: 'dealer', ...warehouse.dealer, emblem: 'bald-man', colour: 'gold' }],
      cues: [
        check('sign', warehouse.sign, 'one', { skill: 'persuading', difficulty: 2 }),
        check('creep', warehouse.creep, 'everyone', { skill: 'sneaking', difficulty: -2 }),
        cue('miles', warehouse.miles, 'everyone', { do: 'pass-time', hours: 2, resting: false }),
      ],
      encounter: {
        opening: 'surprise', check: 'creep', unless: 'sign', board: WAREHOUSE_NINE,
        cast: [
          { name: warehouse.foreman, side: 'foes', leader: true, at: [18, 9.6], emblem: 'enforcer', colour: 'red', sheet: SHEETS.foreman, cash: 120 },
          { name: warehouse.gunman, side: 'foes', count: 4, emblem: 'gunman', colour: 'grey', sheet: SHEETS.gunman, cash: 20 },
        ],
      },
      handouts: [{ id: 'clue', ...warehouse.clue }],
      loot: { items: [{ name: warehouse.bell, count: 1 }] },
    },
    {
      id: 'road', ...road.scene, scenery: 'road',
      cues: [
        check('drive', road.drive, 'one', { skill: 'driving' }),
        cue('ditch', road.ditch, 'everyone', { do: 'collision', speed: 10 }),
        check('call', road.call, 'everyone', { stat: 'soul', difficulty: -1 }),
        cue('bleed', road.bleed, 'failed', { do: 'damage', amount: 4 }),
      ],
    },
    {
      id: 'farm', ...farm.scene, scenery: 'cabin',
      people: [{ id: 'aune', ...farm.aune, emblem: 'old-woman', colour: 'violet' }],
      cues: [
        check('talk', farm.talk, 'one', { skill: 'persuading' }),
        cue('rest', farm.rest, 'everyone', { do: 'pass-time', hours: 3, resting: true }),
      ],
      handouts: [{ id: 'bible', ...farm.bible }],
      loot: { items: [one('trauma-kit')] },
    },
    {
      id: 'bog', ...bog.scene, scenery: 'bog',
      cues: [
        check('speak', bog.speak, 'one', { skill: 'persuading', difficulty: 2 }),
        check('news', bog.news, 'one', { skill: 'persuading', difficulty: -1 }),
      ],
      encounter: {
        opening: 'fight', board: BOG,
        cast: [
          { name: bog.caller, side: 'foes', at: [19.5, 8.4], emblem: 'shrieker', colour: 'brown', powers: ['wail'], sheet: SHEETS.caller },
          { name: bog.flame, side: 'foes', count: 2, at: [12, 5.2], emblem: 'liekkio', colour: 'gold', powers: ['fire-burst'], sheet: SHEETS.flame },
        ],
      },
      handouts: [{ id: 'report', ...bog.report }],
    },
  ],
});

export const ADVENTURE = readyAdventure(plot, {
  en: () => import('./en.ts'),
  sv: () => import('./sv.ts'),
  fi: () => import('./fi.ts'),
});
