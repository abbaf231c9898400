export const SOURCES = ['rules', 'ruling', 'base-game', 'weapon-list', 'stand-in', 'own'] as const;
/** Where a statement or a figure comes from. `own` is the group's. */
export type Source = (typeof SOURCES)[number];

/** The side of the players' characters. Any other side is foes. */
export const HEROES = 'heroes';

export const PACES = ['slow', 'normal', 'quick'] as const;

export const TACTICS = ['sensible', 'cautious', 'reckless'] as const;
export type Tactic = (typeof TACTICS)[number];

// oxfmt-ignore
export const EMBLEMS = [
  'paw', 'rat', 'squirrel', 'rabbit', 'cat', 'dog', 'bird', 'feather', 'fish', 'turtle', 'snail', 'bug', 'worm',
  'leaf', 'flower', 'crown', 'shield', 'sword', 'person', 'mask', 'glasses', 'crosshair', 'briefcase', 'medic',
  'wrench', 'car', 'bot', 'flame', 'bolt', 'star', 'moon', 'skull', 'ghost', 'spruce', 'waves', 'eye', 'bone',
] as const;
export type Emblem = (typeof EMBLEMS)[number];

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
