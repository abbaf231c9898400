import type { HeroKit, Origin, Role } from '../../../engine/heroes/kit.ts';
import type { Pack } from '../../../engine/heroes/rows.ts';
import type { Skills } from '../ready-made.ts';

export type Calling = Role &
  Pack & {
    /** Body, Mind and Soul, before the background's point. */
    readonly stats: readonly [number, number, number];
    readonly skills: Skills;
    readonly talents: readonly string[];
    readonly traits?: readonly string[];
    readonly weapons: readonly string[];
    readonly armour: string;
  };

export type Background = Pick<Origin, 'id' | 'faces'> &
  Pack & {
    /** It gets one more. */
    readonly stat: 'body' | 'mind' | 'soul';
    /** Levels on top of the role's. The first is what it is known for. */
    readonly skills: Readonly<Record<string, number>>;
  };

// oxfmt-ignore
export const ROLES: readonly Calling[] = [
  {
    id: 'marksman', picture: 'crosshair', stats: [6, 6, 5],
    skills: { 'gun-combat': [2, 'rifle'], 'ranged-defence': 2, 'melee-defence': 1, noticing: 2, sneaking: 1 },
    talents: ['gun-combat', 'noticing'],
    weapons: ['hunting-rifle', 'medium-pistol'], armour: 'ballistic-vest',
    items: ['binoculars'], cash: 40,
  },
  {
    id: 'guardian', picture: 'shield', stats: [7, 4, 6],
    skills: { 'gun-combat': 2, 'ranged-defence': 1, 'melee-defence': 2, 'unarmed-defence': 1, driving: 2 },
    talents: ['gun-combat', 'driving'],
    weapons: ['shotgun', 'club'], armour: 'ballistic-vest',
    items: ['walkie-talkie'], cash: 40,
  },
  {
    id: 'brawler', picture: 'fist', stats: [8, 4, 5],
    skills: { 'melee-attack': 3, 'unarmed-attack': [2, 'wrestling'], 'melee-defence': 2, 'unarmed-defence': 2, 'ranged-defence': 1, climbing: 2 },
    talents: ['melee-attack', 'unarmed-attack', 'climbing'],
    traits: ['massive-damage', 'damn-healthy'],
    weapons: ['club', 'light-pistol'], armour: 'thick-clothes',
    items: ['rope'], cash: 30,
  },
  {
    id: 'medic', picture: 'medic', stats: [5, 7, 5],
    skills: { medical: [2, 'emergency-response', 'surgery'], 'gun-combat': [2, 'pistol'], 'ranged-defence': 2, 'melee-defence': 1, noticing: 1 },
    talents: ['medical', 'gun-combat'],
    weapons: ['heavy-pistol', 'knife'], armour: 'ballistic-vest',
    items: ['trauma-kit'], cash: 60,
  },
  {
    id: 'sleuth', picture: 'magnifier', stats: [6, 7, 4],
    skills: { investigating: 2, sneaking: 2, acrobatics: 1, 'gun-combat': [2, 'pistol'], 'ranged-defence': 3, 'melee-defence': 2 },
    talents: ['investigating', 'sneaking', 'gun-combat'],
    weapons: ['heavy-pistol', 'knife'], armour: 'concealed-vest',
    items: ['lockpicks', 'flash-grenade'], cash: 50,
  },
  {
    id: 'psychic', picture: 'crystal-ball', stats: [4, 6, 7],
    skills: { persuading: 2, noticing: 1, 'gun-combat': [1, 'pistol'], 'ranged-defence': 2, 'melee-defence': 1 },
    talents: ['persuading', 'noticing', 'gun-combat'],
    weapons: ['heavy-pistol'], armour: 'concealed-vest', powers: ['flash', 'ward'],
    items: [], cash: 50,
  },
];

// oxfmt-ignore
export const BACKGROUNDS: readonly Background[] = [
  { id: 'police', faces: [['police-officer', 'blond-woman'], ['policeman', 'bald-man']], stat: 'soul', skills: { investigating: 2, driving: 1 }, items: ['handcuffs', 'torch'], cash: 60 },
  { id: 'soldier', faces: [['soldier-woman', 'woman'], ['soldier', 'bearded-man']], stat: 'body', skills: { climbing: 2, sneaking: 1 }, items: ['gas-mask', 'torch'], cash: 50 },
  { id: 'scientist', faces: [['scientist', 'headscarf-woman'], ['scientist-man', 'turban-man']], stat: 'mind', skills: { investigating: 2, medical: 1 }, items: ['phone', 'torch'], cash: 120 },
  { id: 'reporter', faces: [['reporter', 'curly-woman'], ['reporter-man', 'curly-man']], stat: 'soul', skills: { persuading: 2, noticing: 1 }, items: ['phone', 'torch'], cash: 80 },
  { id: 'mechanic', faces: [['mechanic-woman', 'curly-woman'], ['mechanic', 'man']], stat: 'body', skills: { driving: 2, noticing: 1 }, items: ['crowbar', 'torch'], cash: 70 },
  { id: 'farmer', faces: [['farmer-woman', 'old-woman'], ['farmer', 'old-man']], stat: 'body', skills: { noticing: 2, sneaking: 1 }, items: ['rope', 'torch'], cash: 40 },
];

// oxfmt-ignore
export const TALENT_PICTURES: HeroKit['talentPictures'] = {
  'gun-combat': 'crosshair', 'melee-attack': 'hammer', 'unarmed-attack': 'fist', medical: 'medic', driving: 'car',
  sneaking: 'moon', investigating: 'magnifier', climbing: 'spruce', noticing: 'eye', persuading: 'briefcase',
};
