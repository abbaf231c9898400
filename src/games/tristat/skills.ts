import { nameFromId } from '../../engine/deleted-rows.ts';
import { findRow } from '../../engine/rows.ts';
import { type Part, part, sumOf } from '../../engine/sum.ts';
import { keyFor, rowName, type Text, words } from '../../engine/text.ts';
import { statsOf } from './stats.ts';
import type { Campaign, Fighter, Sheet, Stat, Tables } from './types.ts';

/** The specialisations that the rules look for, by skill. Each is the message `specialisation.<id>`. */
export const SPECIALISATIONS: Readonly<Record<string, readonly string[]>> = {
  'gun-combat': ['pistol', 'rifle', 'auto-fire'],
  'heavy-weapons': ['auto-fire'],
  'unarmed-attack': ['wrestling'],
  medical: ['emergency-response', 'surgery'],
};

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

type Training = { readonly level: Part | undefined; readonly specialisations: ReadonlyMap<string, Part> };

const cache = new WeakMap<Sheet, { tables: Tables; skills: ReadonlyMap<string, Training> }>();

function trainingOf(
  { tables }: Campaign,
  { sheet }: Pick<Fighter, 'sheet'>,
  skill: string,
): Training | undefined {
  let known = cache.get(sheet);
  if (known?.tables !== tables) {
    const skills = Object.entries(sheet.skills).map(
      ([id, { level, specialisations }]): [string, Training] => [
        id,
        {
          level: level > 0 ? part('tristat/roll', skillName(tables, id), -level, 'on-roll') : undefined,
          specialisations: new Map(
            specialisations.map((text) => [
              specialisationId(text),
              part('tristat/roll', specialisationName(text), -1, 'on-roll'),
            ]),
          ),
        },
      ],
    );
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
export function addSkill(
  parts: Part[],
  state: Campaign,
  who: Pick<Fighter, 'sheet'>,
  skill: string,
  fits = NOTHING_FITS,
): void {
  const training = trainingOf(state, who, skill);
  if (!training) return;
  if (training.level) parts.push(training.level);
  for (const id of fits) {
    const specialisation = training.specialisations.get(id);
    if (specialisation) return void parts.push(specialisation);
  }
}

/** The number to roll under with a skill, before any specialisation or circumstance. */
export function skillValue(state: Campaign, sheet: Sheet, stat: Stat, skill: string): number {
  const parts = [statsOf(state, { sheet }).base[stat]];
  addSkill(parts, state, { sheet }, skill);
  return sumOf('check', undefined, parts).total;
}
