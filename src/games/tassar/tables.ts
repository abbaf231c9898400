import { conditions } from './rows/conditions.ts';
import { items } from './rows/items.ts';
import { powers } from './rows/powers.ts';
import { type Attribute, MATRIX_LEVELS } from './terms.ts';
import type { RowOf, Tables, Weapon } from './types.ts';

const melee = (id: string, attackValue: number, hands: Weapon['hands'], more?: Partial<Weapon>): Weapon => ({
  id,
  source: 'rules',
  skill: 'melee',
  attackValue,
  hands,
  range: 0,
  reload: 0,
  long: false,
  swordLike: false,
  natural: false,
  mounted: false,
  ...more,
});

const missile = (
  id: string,
  skill: Weapon['skill'],
  attackValue: number,
  range: number,
  hands: Weapon['hands'],
  more?: Partial<Weapon>,
): Weapon =>
  melee(id, attackValue, hands, {
    skill,
    range,
    reload: 1,
    standIns: ['attackValue', 'range', 'hands'],
    ...more,
  });

const weapons = [
  melee('fist', 0, 'one', { natural: true }),
  melee('kick', 1, 'none', { natural: true }),
  melee('rodent-bite', 0, 'none', { natural: true }),
  melee('predator-bite', 2, 'none', { natural: true }),
  melee('peck', 1, 'none', { natural: true }),
  melee('dagger', 2, 'one'),
  melee('rapier', 2, 'one', { swordLike: true }),
  melee('sword', 4, 'one', { swordLike: true }),
  melee('greatsword', 6, 'two', { swordLike: true }),
  melee('halberd', 7, 'two', { long: true }),
  melee('club', 2, 'one'),
  melee('flail', 4, 'one'),
  melee('spiked-club', 4, 'one'),
  melee('staff', 4, 'two'),
  melee('axe', 3, 'one'),
  melee('battle-axe', 6, 'two'),
  melee('war-hammer', 5, 'one'),
  melee('spear', 4, 'two'),
  melee('pike', 6, 'two', { long: true }),
  melee('lance', 8, 'two', { long: true, mounted: true }),
  missile('stone', 'throwing', 0, 5, 'one', { standIns: [] }),
  missile('sling', 'ranged', 2, 15, 'either', { standIns: ['attackValue', 'range'] }),
  missile('bow', 'ranged', 3, 20, 'two'),
  missile('longbow', 'ranged', 4, 30, 'two'),
  missile('crossbow', 'ranged', 6, 25, 'two', { reload: 5 }),
  missile('thrown-dagger', 'throwing', 1, 5, 'one'),
  missile('thrown-axe', 'throwing', 2, 4, 'one'),
  missile('thrown-spear', 'throwing', 3, 8, 'one'),
];

const armour: RowOf<'armour'>[] = [
  { id: 'light', source: 'rules', kind: 'armour', protection: 1, penalty: 0 },
  { id: 'medium', source: 'rules', kind: 'armour', protection: 3, penalty: -1 },
  { id: 'heavy', source: 'rules', kind: 'armour', protection: 4, penalty: -2 },
  { id: 'very-heavy', source: 'rules', kind: 'armour', protection: 5, penalty: -3 },
  { id: 'buckler', source: 'rules', kind: 'shield', protection: 1, penalty: 0 },
  { id: 'knight-shield', source: 'rules', kind: 'shield', protection: 3, penalty: -1 },
  {
    id: 'riot-shield',
    source: 'rules',
    standIns: ['protection', 'penalty'],
    kind: 'shield',
    protection: 4,
    penalty: -2,
  },
];

const governedBy = (attribute: Attribute, ...ids: string[]): RowOf<'skills'>[] =>
  ids.map((id) => ({ id, source: 'rules', standIns: ['attribute'], attribute }));

const everyday = (attribute: Attribute, ...ids: string[]): RowOf<'skills'>[] =>
  ids.map((id) => ({ id, source: 'stand-in', attribute }));

const skills = [
  ...governedBy('strength', 'melee', 'boxing', 'fencing', 'brawling'),
  ...governedBy('speed', 'ranged', 'throwing', 'dodge', 'hide', 'fly'),
  ...governedBy('strength', 'swim'),
  ...governedBy('knowledge', 'first-aid', 'medicine', 'cooking'),
  ...everyday('strength', 'climbing'),
  ...everyday('knowledge', 'noticing', 'persuading', 'tracking'),
];

const kind = (id: string, modifiers: Partial<RowOf<'species'>>): RowOf<'species'> => ({
  id,
  source: 'stand-in',
  strength: 0,
  speed: 0,
  knowledge: 0,
  toughness: 0,
  injuryThreshold: 0,
  fur: 0,
  skill: null,
  skillBonus: 0,
  secondSkill: null,
  secondSkillBonus: 0,
  ...modifiers,
});

const species = [
  kind('mouse', { strength: -1, speed: 1, injuryThreshold: -1, skill: 'hide', skillBonus: 1 }),
  kind('rat', { knowledge: -1, toughness: 1, skill: 'swim', skillBonus: 1 }),
  kind('squirrel', { speed: 1, toughness: -1, skill: 'throwing', skillBonus: 1 }),
  kind('hedgehog', { speed: -1, injuryThreshold: 1, fur: 1 }),
  kind('mole', {
    strength: 1,
    speed: -1,
    skill: 'hide',
    skillBonus: 1,
    secondSkill: 'ranged',
    secondSkillBonus: -1,
  }),
  kind('hamster', { speed: -1, knowledge: 1, skill: 'cooking', skillBonus: 1 }),
];

export const standInChance = (attribute: number, level: number): number => attribute + level - 2;

const oneTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

const matrix = oneTo(12).map((attribute): RowOf<'matrix'> => ({
  id: `attribute-${attribute}`,
  source: 'stand-in',
  attribute,
  ...Object.fromEntries(MATRIX_LEVELS.map((level) => [`level${level}`, standInChance(attribute, level)])),
}));

export const tables: Tables = {
  weapons,
  armour,
  skills,
  species,
  matrix,
  injuries: ['head', 'body', 'left-arm', 'right-arm', 'left-leg', 'right-leg'].map((id, index) => ({
    id,
    source: 'stand-in',
    upTo: index + 1,
    modifier: 0,
    note: '',
  })),
  crashes: [
    { id: 'on-foot', source: 'rules', standIns: ['attackValue'], attackValue: 1, skill: null },
    { id: 'swimming', source: 'rules', standIns: ['attackValue'], attackValue: 0, skill: 'swim' },
    { id: 'flying', source: 'rules', standIns: ['attackValue'], attackValue: 4, skill: 'fly' },
    { id: 'vehicle', source: 'rules', standIns: ['attackValue'], attackValue: 3, skill: null },
  ],
  crashScale: oneTo(6)
    .slice(1)
    .map((size) => ({ id: `size-${size}`, source: 'stand-in', size, multiplier: size })),
  chaseBonuses: [
    { id: 'position', source: 'stand-in', modifier: 2 },
    { id: 'disrupt', source: 'stand-in', modifier: -2 },
    { id: 'trick-self', source: 'stand-in', modifier: 4 },
    { id: 'trick-enemy', source: 'stand-in', modifier: -4 },
  ],
  conditions,
  powers,
  items,
};
