import type { Row } from '../engine/state.ts';

/**
 * Our skills that release 1 didn't have, with what a group would have called its own. Theirs goes first, so that their
 * campaigns and files mean what they did.
 */
const LATER_SKILLS = new Map(
  Object.entries({
    climbing: 'climb klättra klättring kiipeily kiipeäminen',
    noticing: 'notice upptäcka havainnointi',
    persuading: 'persuade persuasion övertala övertalning suostuttelu',
    tracking: 'track spåra jäljitys',
    sneaking: 'sneak stealth smyga hiiviskely',
    investigating: 'investigate investigation undersöka tutkiminen',
  }).map(([id, names]) => [id, [id, ...names.split(' ')]]),
);

type Tables = Readonly<Record<string, readonly Pick<Row, 'id' | 'name'>[] | undefined>>;

export const isLaterSkill = (table: string, id: string): boolean =>
  table === 'skills' && LATER_SKILLS.has(id);

const plain = (word: string): string => word.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');

/** Whether this row is one of those, and another goes by its name. A roster's heading may name a trait as well. */
export function hasNamesake({ skills = [], traits = [] }: Tables, table: string, id: string): boolean {
  const names = table === 'skills' ? LATER_SKILLS.get(id) : undefined;
  return (
    names !== undefined &&
    [...skills.filter((row) => row.id !== id), ...traits].some((row) =>
      [row.id, row.name ?? ''].some((word) => names.includes(plain(word))),
    )
  );
}

/** Those of them that give way in these tables. */
export const displacedSkills = (tables: Tables): string[] =>
  [...LATER_SKILLS.keys()].filter(
    (id) => hasNamesake(tables, 'skills', id) && !tables['skills']?.some((row) => row.id === id),
  );
