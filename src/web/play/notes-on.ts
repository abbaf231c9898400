import { type Character, isHero } from '../../engine/state.ts';

export type Note = { readonly names: readonly string[]; readonly text: string };

/** The GM's notes on the foes among these. A crowd's are told once. */
export function notesOn(characters: readonly Character[]): Note[] {
  const noted = characters.filter((each) => !isHero(each) && each.notes.trim() !== '');
  return [...new Set(noted.map(({ notes }) => notes))].map((text) => ({
    text: text.trim(),
    names: noted.filter(({ notes }) => notes === text).map(({ name }) => name),
  }));
}
