export const ATTRIBUTES = ['strength', 'speed', 'knowledge', 'toughness'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The levels that the skill matrix has a column for. */
export const MATRIX_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;

export const MELEE_SKILLS = ['melee', 'fencing', 'boxing', 'brawling'] as const;
export type MeleeSkill = (typeof MELEE_SKILLS)[number];

export const DEFENCES = ['none', 'parry', 'dodge', 'fencing', 'boxing'] as const;
export type Defence = (typeof DEFENCES)[number];

export const POSTURES = ['standing', 'crouching', 'prone'] as const;

export const SEATS = ['on-top', 'underneath'] as const;

/** In dangerous water: keeping afloat so far, or losing a wound each round. */
export const WATER = ['struggling', 'drowning', 'held-under'] as const;

/** Why someone takes no part in a fight or a chase. */
export const ABSENCES = ['aside', 'fled', 'surrendered'] as const;

export const TRAVEL_MODES = ['on-foot', 'swimming', 'flying', 'vehicle'] as const;
export type TravelMode = (typeof TRAVEL_MODES)[number];

/** The manoeuvres that only a chase has. The other two are `attack` and `other-action`. */
export const MANOEUVRES = ['escape', 'hide', 'position', 'disrupt', 'trick'] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

export const CHASE_BONUSES = ['position', 'disrupt', 'trick-self', 'trick-enemy'] as const;
export type ChaseBonus = (typeof CHASE_BONUSES)[number];

/** From this size up, a beast goes where it likes and small creatures can't seriously injure it. */
export const GIANT_SIZE = 3;

/** The highest that an attribute, a level or a chance on a sheet can be. */
export const HIGHEST = 99;
