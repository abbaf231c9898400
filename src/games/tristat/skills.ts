import { nameFromId } from '../../engine/deleted-rows.ts';
import { findRow } from '../../engine/rows.ts';
import { NO_PARTS, part, type Parts } from '../../engine/sum.ts';
import { keyFor, rowName, type Text, words } from '../../engine/text.ts';
import { statsOf } from './stats.ts';
import type { Campaign, Fighter, Sheet, Stat, Tables } from './types.ts';

/** The specialisations that the rules look for, by skill. Each is the message `specialisation.<id>`. */
const SPECIALISATIONS: Readonly<Record<string, readonly string[]>> = {
  'gun-combat': ['pistol', 'rifle', 'auto-fire'],
  'heavy-weapons': ['auto-fire'],
  'unarmed-attack': ['wrestling'],
  medical: ['emergency-response', 'surgery'],
};

/** Those, and the ones that the skill's weapons name. */
export const usualSpecialisations = ({ weapons }: Tables, skill: string): string[] => [
  ...(SPECIALISATIONS[skill] ?? []),
  ...weapons.flatMap((weapon) => (weapon.skill === skill && weapon.specialisation) || []),
];

/** Specialisations are free text, so players write them in their own language. */
const SPELLINGS = new Map(
  Object.entries({
    pistol: ['pistols', 'pistoler', 'pistooli', 'pistoolit'],
    rifle: ['rifles', 'gevär', 'kivääri', 'kiväärit'],
    'auto-fire': ['autofire', 'automateld', 'sarjatuli'],
    wrestling: ['brottning', 'paini'],
    'emergency-response': ['first-aid', 'akutvård', 'första-hjälpen', 'ensihoito', 'ensiapu'],
    surgery: ['kirurgi', 'kirurgia'],
  }).flatMap(([id, spellings]) => [id, ...spellings].map((spelling) => [spelling, id] as const)),
);

function specialisationId(text: string): string {
  const plain = text.toLowerCase().replaceAll(/[\s_]+/g, '-');
  return SPELLINGS.get(plain) ?? plain;
}

export function specialisationName(text: string): Text {
  const id = specialisationId(text);
  return SPELLINGS.has(id) ? keyFor('specialisation', id) : words(text);
}

export function skillName(tables: Tables, id: string): Text {
  const row = findRow(tables.skills, id);
  return row ? rowName('skills', row) : words(nameFromId(id));
}

/** What a skill adds to a roll: by itself, and with each of its specialisations. */
type Training = { readonly plain: Parts; readonly specialisations: ReadonlyMap<string, Parts> };

function train(tables: Tables, id: string, { level, specialisations }: Sheet['skills'][string]): Training {
  const plain = NO_PARTS.plus(level > 0 && part('tristat/roll', skillName(tables, id), -level, 'on-roll'));
  const specialised = (text: string): Parts =>
    plain.plus(part('tristat/roll', specialisationName(text), -1, 'on-roll'));
  return {
    plain,
    specialisations: new Map(specialisations.map((text) => [specialisationId(text), specialised(text)])),
  };
}

const cache = new WeakMap<Sheet, { tables: Tables; skills: ReadonlyMap<string, Training> }>();

function trainingOf(
  { tables }: Campaign,
  { sheet }: Pick<Fighter, 'sheet'>,
  skill: string,
): Training | undefined {
  let known = cache.get(sheet);
  if (known?.tables !== tables) {
    const skills = Object.entries(sheet.skills).map(([id, skill]) => [id, train(tables, id, skill)] as const);
    known = { tables, skills: new Map(skills) };
    cache.set(sheet, known);
  }
  return known.skills.get(skill);
}

export const levelOf = ({ sheet }: Fighter, skill: string): number => sheet.skills[skill]?.level ?? 0;

/** What a roll is about, as the ids of the specialisations that would fit it. */
export const fitting = (...texts: (string | false | undefined)[]): string[] =>
  texts.flatMap((text) => (text ? specialisationId(text) : []));

export const isSpecialist = (
  state: Campaign,
  who: Fighter,
  skill: string,
  fits: readonly string[],
): boolean => fits.some((id) => trainingOf(state, who, skill)?.specialisations.has(id));

const NOTHING_FITS: readonly string[] = [];

/** −1 a level, and a further −1 for one specialisation that fits. */
export function skillParts(
  state: Campaign,
  who: Pick<Fighter, 'sheet'>,
  skill: string,
  fits = NOTHING_FITS,
): Parts {
  const training = trainingOf(state, who, skill);
  if (!training) return NO_PARTS;
  for (const id of fits) {
    const specialised = training.specialisations.get(id);
    if (specialised) return specialised;
  }
  return training.plain;
}

/** The number to roll under with a skill, before any specialisation or circumstance. */
export function skillValue(state: Campaign, sheet: Sheet, stat: Stat, skill: string): number {
  return statsOf(state, { sheet }).base[stat].plus(skillParts(state, { sheet }, skill)).total;
}

export const isForFights = ({ stat }: Tables['skills'][number]): boolean => stat === 'acv' || stat === 'dcv';
