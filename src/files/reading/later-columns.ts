import { isLaterSkill } from '../later-skills.ts';
import type { Column } from './headings.ts';
import { fold } from './lexicon.ts';

// oxfmt-ignore
const LATER_FIELDS = new Set([
  'leader', 'takenOver', 'powers', 'items', 'cash', 'ownNotes', 'points', 'background', 'conditions',
  'secretConditions', 'powersUsed', 'absent', 'alsoDropped', 'usedDoor', 'afloat', 'unseenInitiative',
  'suggestedAs',
]);

/** Newer words for older fields, of those that a group may have used for something else. */
// oxfmt-ignore
const LATER_HEADINGS = new Set([
  'By hand', 'För hand', 'Käsin', 'Armorit', 'Attribuutit', 'Attribuutit ja defectit', 'Vatten', 'Vesi', 'Tappat',
  'Pudotettu', 'Not ready', 'Inte redo', 'Ei valmiina', 'Senaste vapen', 'Viimeisin ase',
].map(fold));

/** Whether release 1 skipped this column. A roster may have had anything in it, and must still be read. */
export const isLaterColumn = ({ field, key }: Column, heading = ''): boolean =>
  LATER_FIELDS.has(field) ||
  LATER_HEADINGS.has(fold(heading)) ||
  (key !== undefined && isLaterSkill(field, key));
