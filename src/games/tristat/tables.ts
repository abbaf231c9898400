import { conditions } from './rows/conditions.ts';
import { items } from './rows/items.ts';
import { powers } from './rows/powers.ts';
import type { Tables, Weapon } from './types.ts';

const SHORT = 50;
const MEDIUM = 500;
const BURST = 10;

/** A stand-in, also for a group's own area weapon that has no radius. */
export const GRENADE_RADIUS = 5;

const PLAIN: Omit<Weapon, 'id' | 'skill' | 'damage'> = {
  source: 'weapon-list',
  range: 0,
  shots: 0,
  burst: 0,
  accuracy: 'normal',
  penetration: 'normal',
  quickDraw: false,
  rifle: false,
  roundByRound: false,
  scope: false,
  spreading: false,
  area: false,
  radius: 0,
  long: false,
  flexible: false,
  canKnockOut: false,
};

function weapon(id: string, skill: string, damage: string, notes: Partial<Weapon> = {}): Weapon {
  const standIns = (['shots', 'burst', 'radius'] as const).filter((column) => notes[column] !== undefined);
  return { id, skill, damage, ...PLAIN, ...notes, standIns };
}

const PISTOL = { range: SHORT, specialisation: 'pistol', quickDraw: true };
const RIFLE = { range: MEDIUM, rifle: true };

/** Everyone has their fists, even if a group takes this row out. */
export const UNARMED = weapon('unarmed', 'unarmed-attack', 'd4-2', { source: 'rules', canKnockOut: true });

const NO_EFFECT = { source: 'base-game', combat: 0, hp: 0, ep: 0, damage: 0, meleeDamage: 0 } as const;

type Price = Tables['costs'][number];

const price = (buys: Price['buys'], cost: number): Price => ({
  id: buys,
  source: 'stand-in',
  buys,
  only: null,
  cost,
});

// oxfmt-ignore
export const TABLES: Tables = {
  weapons: [
    UNARMED,
    weapon('club', 'melee-attack', 'd4', { canKnockOut: true }),
    weapon('knife', 'melee-attack', 'd6'),
    weapon('thrown-knife', 'thrown-weapons', '2+d4', { range: SHORT, shots: 1 }),
    weapon('grenade', 'thrown-weapons', '10+2d4', { range: SHORT, shots: 1, area: true, radius: GRENADE_RADIUS }),
    weapon('crossbow', 'archery', '4+2d4', { range: SHORT, shots: 1 }),
    weapon('light-pistol', 'gun-combat', '2+d4', { ...PISTOL, shots: 8, penetration: 'low' }),
    weapon('medium-pistol', 'gun-combat', '3+d4', { ...PISTOL, shots: 15 }),
    weapon('heavy-pistol', 'gun-combat', '4+2d4', { ...PISTOL, shots: 7 }),
    weapon('machine-pistol', 'gun-combat', '2+d4', { ...PISTOL, shots: 20, burst: BURST, accuracy: 'inaccurate' }),
    weapon('submachine-gun', 'gun-combat', '2+d4', { range: SHORT, shots: 30, burst: BURST }),
    weapon('assault-rifle', 'gun-combat', '4+2d4', { ...RIFLE, shots: 30, burst: BURST }),
    weapon('hunting-rifle', 'gun-combat', '4+2d4', { ...RIFLE, shots: 5, roundByRound: true }),
    weapon('sniper-rifle', 'gun-combat', '10+2d4', { ...RIFLE, range: 2 * MEDIUM, shots: 5, accuracy: 'accurate', scope: true }),
    weapon('shotgun', 'gun-combat', '5+3d4', { ...RIFLE, range: SHORT, shots: 6, roundByRound: true, spreading: true, penetration: 'low' }),
    weapon('machine-gun', 'heavy-weapons', '10+2d4', { range: MEDIUM, shots: 100, burst: BURST }),
  ],
  armour: [
    { id: 'thick-clothes', source: 'rules', value: 1, partial: true, hidden: false },
    { id: 'concealed-vest', source: 'stand-in', value: 3, partial: true, hidden: true },
    { id: 'ballistic-vest', source: 'stand-in', value: 5, partial: true, hidden: false },
    { id: 'tactical-armour', source: 'stand-in', value: 7, partial: false, hidden: false },
  ],
  cover: [
    { id: 'none', source: 'rules', penalty: 0 },
    { id: 'half', source: 'stand-in', penalty: 2 },
  ],
  skills: [
    { id: 'gun-combat', source: 'base-game', stat: 'acv' },
    { id: 'archery', source: 'base-game', stat: 'acv' },
    { id: 'heavy-weapons', source: 'base-game', stat: 'acv' },
    { id: 'thrown-weapons', source: 'base-game', stat: 'acv' },
    { id: 'melee-attack', source: 'base-game', stat: 'acv' },
    { id: 'unarmed-attack', source: 'base-game', stat: 'acv' },
    { id: 'ranged-defence', source: 'base-game', stat: 'dcv' },
    { id: 'melee-defence', source: 'base-game', stat: 'dcv' },
    { id: 'unarmed-defence', source: 'base-game', stat: 'dcv' },
    { id: 'acrobatics', source: 'base-game', stat: 'body' },
    { id: 'driving', source: 'base-game', stat: 'body' },
    { id: 'medical', source: 'base-game', stat: 'mind' },
    { id: 'climbing', source: 'stand-in', stat: 'body' },
    { id: 'sneaking', source: 'stand-in', stat: 'body' },
    { id: 'noticing', source: 'stand-in', stat: 'mind' },
    { id: 'investigating', source: 'stand-in', stat: 'mind' },
    { id: 'persuading', source: 'stand-in', stat: 'soul' },
  ],
  traits: [
    { id: 'combat-mastery', ...NO_EFFECT, combat: 1 },
    { id: 'inept-combat', ...NO_EFFECT, combat: -1 },
    { id: 'damn-healthy', ...NO_EFFECT, hp: 10 },
    { id: 'not-so-tough', ...NO_EFFECT, hp: -10 },
    { id: 'energy-bonus', ...NO_EFFECT, ep: 10 },
    { id: 'massive-damage', ...NO_EFFECT, damage: 5 },
    { id: 'super-strength', ...NO_EFFECT, meleeDamage: 10 },
    { id: 'not-so-strong', ...NO_EFFECT, meleeDamage: -1 },
  ],
  costs: [
    price('skill', 2),
    price('combat-skill', 4),
    price('specialisation', 1),
    price('stat', 8),
    price('trait', 6),
    price('defect', 6),
    price('power', 6),
  ],
  conditions,
  powers,
  items,
};
