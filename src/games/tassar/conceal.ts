import { content } from './content.ts';
import { freshStatus } from './rules/status.ts';
import { forgetTheGone } from './rules/tidy.ts';
import type { Character, State, Status } from './types.ts';

/** What anyone can see of a character. */
// oxfmt-ignore
const IN_SIGHT = [
  'unconscious', 'dead', 'aided', 'posture', 'hiding', 'water', 'flying', 'carrier', 'seat', 'dropped',
  'absent', 'surprised', 'engaged', 'acted', 'moved', 'flyCheck', 'prey',
] as const satisfies readonly (keyof Status)[];

function disguise(state: State, character: Character): void {
  const { sheet, status } = character;
  const { size, flies, armour, shield } = sheet;
  const weapons = status.inHand === null ? [] : [status.inHand];
  character.sheet = { ...content.templates.average, size, flies, armour, shield, weapons };
  character.status = {
    ...freshStatus(state, character.sheet),
    ...Object.fromEntries(IN_SIGHT.map((field) => [field, status[field]])),
    // An injury shows, but not when it will heal.
    injuries: status.injuries.map(({ part }) => ({ part, healsAt: 0 })),
  };
}

export function conceal(state: State): void {
  for (const character of state.cast) if (character.veil) disguise(state, character);
  forgetTheGone(state);
  // A foe's passenger has the foe's initiative.
  const veiled = new Set(state.cast.filter(({ veil }) => veil).map(({ id }) => id));
  for (const { status } of state.cast)
    if (status.carrier !== null && veiled.has(status.carrier)) status.initiative = null;
}
