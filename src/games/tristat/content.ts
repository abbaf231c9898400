import { one } from '../../engine/belongings/rows.ts';
import type { Content } from '../../engine/game.ts';
import { readyRecruit } from '../../engine/ready-foes.ts';
import type { Recruit } from '../../engine/state.ts';
import { WAREHOUSE } from './boards/warehouse.ts';
import { MONSTERS } from './monsters.ts';
import { foe, sheetOf, wearing } from './ready-made.ts';
import type { TriStat } from './types.ts';

// oxfmt-ignore
const ENFORCER = foe('enforcer', 'enforcer', 'red', sheetOf([7, 4, 5], { 'gun-combat': 3, 'unarmed-attack': 1, 'ranged-defence': 2 }, ['shotgun', 'knife'], wearing('thick-clothes')), { leader: true, cash: 250, items: [one('phone')] });
// oxfmt-ignore
const GUNMAN = foe('gunman', 'gunman', 'grey', sheetOf([5, 4, 3], { 'gun-combat': [2, 'pistol'], 'ranged-defence': 1 }, ['heavy-pistol'], { traits: { 'not-so-tough': 1 } }), { cash: 40 });

// oxfmt-ignore
const FOES = [
  foe('punk', 'punk', 'orange', sheetOf([4, 3, 3], { 'melee-attack': 1 }, ['knife'], { traits: { 'not-so-tough': 1 } }), { cash: 15 }),
  foe('bouncer', 'bouncer', 'brown', sheetOf([9, 3, 4], { 'unarmed-attack': [2, 'wrestling'], 'unarmed-defence': 1 }, [], wearing('thick-clothes')), { cash: 60 }),
  foe('guard-dog', 'guard-dog', 'brown', sheetOf([6, 2, 4], { 'unarmed-attack': 3, 'unarmed-defence': 2 }, [], { traits: { 'not-so-tough': 3, 'massive-damage': 1 } })),
  foe('watchman', 'watchman', 'blue', sheetOf([4, 4, 4], { 'melee-attack': 1, 'gun-combat': 1 }, ['club', 'light-pistol']), { cash: 20, items: [one('torch'), one('walkie-talkie')] }),
  GUNMAN,
  foe('getaway-driver', 'driver', 'gold', sheetOf([6, 5, 4], { driving: 3, 'gun-combat': [1, 'auto-fire'] }, ['machine-pistol'], wearing('thick-clothes')), { cash: 80, items: [one('crowbar')] }),
  ENFORCER,
  foe('bodyguard', 'bodyguard', 'teal', sheetOf([7, 5, 6], { 'gun-combat': [1, 'pistol'], 'ranged-defence': 2, 'unarmed-attack': [1, 'wrestling'] }, ['heavy-pistol'], wearing('concealed-vest')), { cash: 120, items: [one('walkie-talkie'), one('handcuffs')] }),
  foe('mercenary', 'mercenary', 'green', sheetOf([7, 5, 6], { 'gun-combat': [2, 'rifle'], 'thrown-weapons': 1, 'ranged-defence': 1 }, ['assault-rifle', 'medium-pistol', 'grenade'], wearing('ballistic-vest')), { cash: 150, items: [one('gas-mask')] }),
  foe('sniper', 'sniper', 'violet', sheetOf([5, 7, 6], { 'gun-combat': [2, 'rifle'], 'ranged-defence': 1 }, ['sniper-rifle', 'light-pistol']), { cash: 100, items: [one('binoculars')] }),
  foe('heavy-gunner', 'heavy-gunner', 'red', sheetOf([9, 4, 5], { 'heavy-weapons': [1, 'auto-fire'] }, ['machine-gun'], { ...wearing('tactical-armour'), traits: { 'damn-healthy': 1 } })),
  foe('assassin', 'assassin', 'pink', sheetOf([7, 7, 7], { 'gun-combat': [2, 'pistol'], 'melee-attack': 2, 'ranged-defence': 2, 'melee-defence': 2, acrobatics: 2 }, ['medium-pistol', 'medium-pistol', 'knife'], { ...wearing('concealed-vest'), traits: { 'combat-mastery': 1 } }), { cash: 400, items: [one('lockpicks'), one('phone')] }),
];

// Three of the ready ones would be no contest for the example's heroes.
// oxfmt-ignore
const HARBOUR_ENFORCER = { ...ENFORCER, sheet: { ...ENFORCER.sheet, weapons: ['assault-rifle', 'knife'], ...wearing('ballistic-vest'), traits: { 'damn-healthy': 1 } } };
// oxfmt-ignore
const HARBOUR_GUNMAN = { ...GUNMAN, sheet: sheetOf([5, 4, 3], { 'gun-combat': [4, 'pistol'], 'ranged-defence': 1 }, ['heavy-pistol'], wearing('concealed-vest')) };

// oxfmt-ignore
const HEROES: readonly Recruit<TriStat>[] = [
  { name: 'Saara', at: [10.1, 6.4], emblem: 'redhead', colour: 'teal', sheet: sheetOf([7, 7, 5], { 'gun-combat': [2, 'auto-fire'], 'thrown-weapons': 1, 'ranged-defence': 2, acrobatics: 1 }, ['submachine-gun', 'medium-pistol', 'grenade'], wearing('ballistic-vest')) },
  { name: 'Reino', at: [12, 8.8], emblem: 'bearded-man', colour: 'orange', sheet: sheetOf([9, 4, 5], { 'gun-combat': 1, 'unarmed-attack': [2, 'wrestling'], 'unarmed-defence': 2, 'ranged-defence': 1, driving: 2 }, ['shotgun', 'club'], { ...wearing('thick-clothes'), traits: { 'damn-healthy': 1 } }) },
  { name: 'Ilona', at: [9.9, 10.9], emblem: 'doctor', colour: 'violet', sheet: sheetOf([5, 8, 6], { medical: [2, 'emergency-response', 'surgery'], 'gun-combat': [1, 'pistol'], 'ranged-defence': 2 }, ['heavy-pistol', 'knife'], wearing('concealed-vest')) },
];

export const content: Content<TriStat> = {
  templates: {
    weak: sheetOf([3, 3, 3], {}, ['club']),
    average: sheetOf([5, 5, 5], { 'gun-combat': 1, 'ranged-defence': 1 }, ['medium-pistol']),
    tough: sheetOf(
      [8, 6, 7],
      { 'gun-combat': 2, 'ranged-defence': 2 },
      ['heavy-pistol'],
      wearing('ballistic-vest'),
    ),
  },
  foes: [...FOES, ...MONSTERS],
  boards: async () => (await import('./boards/index.ts')).BOARDS,
  heroes: async () => (await import('./heroes/index.ts')).HERO_KIT,
  adventure: async (...telling) => (await import('./adventure/index.ts')).ADVENTURE(...telling),
  example(translate) {
    return {
      name: translate('example.name'),
      board: WAREHOUSE,
      cast: [
        ...HEROES,
        { ...readyRecruit(HARBOUR_ENFORCER, translate), count: 1, at: [17, 9.6] },
        { ...readyRecruit(HARBOUR_GUNMAN, translate), count: 2, at: [19.7, 7.1] },
      ],
    };
  },
};
