import type { HeroKit, Role } from '../../../engine/heroes/kit.ts';
import type { Pack } from '../../../engine/heroes/rows.ts';
import type { Attribute } from '../terms.ts';

export type Calling = Role &
  Pack & {
    /** Before the species' modifiers. */
    readonly attributes: Readonly<Record<Attribute, number>>;
    /** What it fights with, and what it can best do without. */
    readonly needs: Attribute;
    readonly spares: Attribute;
    readonly skills: Readonly<Record<string, number>>;
    readonly talents: readonly string[];
    readonly weapons: readonly string[];
    readonly armour?: string;
    readonly shield?: string;
  };

// oxfmt-ignore
export const ROLES: readonly Calling[] = [
  {
    id: 'knight', picture: 'shield',
    attributes: { strength: 6, speed: 6, knowledge: 6, toughness: 6 }, needs: 'strength', spares: 'knowledge',
    skills: { fencing: 3, melee: 2, persuading: 3, swim: 3, dodge: 1, climbing: 1, noticing: 1 },
    talents: ['fencing', 'persuading', 'swim'],
    weapons: ['sword'], armour: 'light', shield: 'buckler',
    items: ['lantern', 'packed-lunch'], cash: 6,
  },
  {
    id: 'strongpaw', picture: 'hammer',
    attributes: { strength: 8, speed: 5, knowledge: 5, toughness: 7 }, needs: 'strength', spares: 'knowledge',
    skills: { melee: 2, brawling: 2, climbing: 2, cooking: 4, swim: 1, throwing: 1, noticing: 1 },
    talents: ['melee', 'climbing', 'cooking'],
    weapons: ['war-hammer', 'stone'],
    items: ['rope', 'tinderbox', 'packed-lunch'], cash: 4,
  },
  {
    id: 'archer', picture: 'bow',
    attributes: { strength: 6, speed: 7, knowledge: 5, toughness: 7 }, needs: 'speed', spares: 'knowledge',
    skills: { ranged: 5, melee: 4, noticing: 4, tracking: 4, dodge: 1, hide: 1, swim: 1, climbing: 1 },
    talents: ['ranged', 'noticing', 'tracking'],
    weapons: ['longbow', 'axe'], armour: 'light',
    items: ['fishing-line', 'blanket', 'packed-lunch'], cash: 5,
  },
  {
    id: 'scout', picture: 'compass',
    attributes: { strength: 6, speed: 7, knowledge: 6, toughness: 6 }, needs: 'strength', spares: 'knowledge',
    skills: { melee: 4, hide: 3, climbing: 3, tracking: 3, noticing: 2, dodge: 2, ranged: 1, swim: 1 },
    talents: ['hide', 'climbing', 'tracking'],
    weapons: ['axe', 'sling'], armour: 'light',
    items: ['puffball', 'rope', 'lockpicks'], cash: 5,
  },
  {
    id: 'healer', picture: 'herb',
    attributes: { strength: 6, speed: 5, knowledge: 7, toughness: 7 }, needs: 'strength', spares: 'knowledge',
    skills: { 'first-aid': 4, medicine: 3, melee: 4, cooking: 2, noticing: 2, swim: 1, climbing: 1 },
    talents: ['first-aid', 'medicine', 'cooking'],
    weapons: ['staff'], armour: 'light', powers: ['herb-cure'],
    items: ['healing-herb', 'waterskin', 'blanket'], cash: 5,
  },
  {
    id: 'minstrel', picture: 'violin',
    attributes: { strength: 6, speed: 6, knowledge: 7, toughness: 6 }, needs: 'strength', spares: 'knowledge',
    skills: { persuading: 4, fencing: 4, noticing: 2, dodge: 2, hide: 1, 'first-aid': 1, swim: 1, climbing: 1 },
    talents: ['persuading', 'fencing', 'noticing'],
    weapons: ['rapier'], armour: 'light', powers: ['cheer'],
    items: ['candle', 'packed-lunch'], cash: 9,
  },
];

// oxfmt-ignore
export const TALENT_PICTURES: HeroKit['talentPictures'] = {
  fencing: 'sword', melee: 'hammer', ranged: 'bow', throwing: 'crosshair', hide: 'leaf', swim: 'waves', 'first-aid': 'medic',
  medicine: 'herb', cooking: 'flame', climbing: 'spruce', noticing: 'eye', persuading: 'flower', tracking: 'paw',
};
