export type CharacterId = string;

/** Such as `tassar/parry`. */
export type RuleId = string;

export const SOURCES = ['rules', 'ruling', 'base-game', 'weapon-list', 'stand-in', 'own'] as const;
/** Where a statement or a figure comes from. `own` is the group's. */
export type Source = (typeof SOURCES)[number];

export type Row = {
  readonly id: string;
  readonly name?: string;
  readonly source: Source;
  /** The columns that are stand-ins, in a row that otherwise has a source. */
  readonly standIns?: readonly string[];
};

/** The types that a game fills in. Code that serves every game uses these defaults. */
export type Shapes = {
  sheet: object;
  status: object;
  scene: object;
  options: Readonly<Record<string, string>>;
  tables: Readonly<Record<string, readonly Row[]>>;
  command: { readonly do: string };
};

/** The side of the players' characters. Any other side is foes. */
export const HEROES = 'heroes';

export const TACTICS = ['sensible', 'cautious', 'reckless'] as const;
export type Tactic = (typeof TACTICS)[number];

// oxfmt-ignore
export const EMBLEMS = [
  'paw', 'rat', 'squirrel', 'rabbit', 'cat', 'dog', 'bird', 'feather', 'fish', 'turtle', 'snail', 'bug', 'worm',
  'leaf', 'flower', 'crown', 'shield', 'sword', 'person', 'mask', 'glasses', 'crosshair', 'briefcase', 'medic',
  'wrench', 'car', 'bot', 'flame', 'bolt', 'star', 'moon', 'skull',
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

/** What a character has in any game. */
export type Profile = {
  name: string;
  side: string;
  emblem: Emblem;
  colour: Colour;
  /** For the GM alone. */
  notes: string;
  hidden: boolean;
  rolls: 'app' | 'hand';
  tactics: Tactic;
  /** Whether a person makes this character's choices at the table. If not, the tactic does. */
  asked: boolean;
};

export type Health = 'unhurt' | 'hurt' | 'badly-hurt' | 'down' | 'dead';

/** All that a seat knows of the health of a character whose numbers are secret. */
export type Veil = { readonly health?: Health; readonly left?: number; readonly of?: number };

export type Character<G extends Shapes = Shapes> = Profile & {
  readonly id: CharacterId;
  /** Replaced whole and never changed in place, so that copies of a state can share it. */
  sheet: G['sheet'];
  status: G['status'];
  /** Only in a player's view, where the sheet is a typical one instead of the real one. */
  veil?: Veil;
};

/** A character, or several alike, not yet in the cast. */
export type Recruit<G extends Shapes = Shapes> = Partial<Profile> & {
  readonly name: string;
  readonly id?: CharacterId;
  readonly count?: number;
  readonly sheet: G['sheet'];
  readonly status?: Partial<G['status']>;
};

export type Encounter<G extends Shapes = Shapes> = {
  readonly name: string;
  readonly cast: readonly Recruit<G>[];
};

/** One of the GM's own modifiers, with the sign that its game uses. */
export type NamedModifier = { readonly name: string; readonly amount: number };

export type Settings = {
  /** The GM confirms a hero's death or lasting injury before anyone sees it. */
  readonly gentle: boolean;
  readonly odds: boolean;
  readonly foeHealth: 'numbers' | 'words' | 'nothing';
};

/**
 * A whole campaign, as plain JSON. Rules change `clock`, `scene` and each character's `status` in place;
 * everything else is replaced whole. Use `null` for "none", since JSON has no `undefined`.
 */
export type State<G extends Shapes = Shapes> = {
  readonly game: string;
  name: string;
  notes: string;
  settings: Settings;
  options: G['options'];
  tables: G['tables'];
  modifiers: readonly NamedModifier[];
  bestiary: readonly Recruit<G>[];
  encounters: readonly Encounter<G>[];
  archive: readonly Character<G>[];
  cast: Character<G>[];
  nextId: number;
  /** Minutes since the campaign began. */
  clock: number;
  scene: G['scene'];
};

export const isHero = (character: Pick<Profile, 'side'>): boolean => character.side === HEROES;
