export const SOURCES = ['rules', 'ruling', 'base-game', 'weapon-list', 'stand-in', 'own'] as const;
/** Where a statement or a figure comes from. `own` is the group's. */
export type Source = (typeof SOURCES)[number];

/** The side of the players' characters. Any other side is foes. */
export const HEROES = 'heroes';

export const PACES = ['slow', 'normal', 'quick'] as const;

export const TACTICS = ['sensible', 'cautious', 'reckless'] as const;
export type Tactic = (typeof TACTICS)[number];

export { type Emblem, EMBLEMS } from './emblems.ts';

export const COLOURS = [
  'red',
  'orange',
  'gold',
  'green',
  'teal',
  'blue',
  'violet',
  'pink',
  'brown',
  'grey',
] as const;
export type Colour = (typeof COLOURS)[number];
