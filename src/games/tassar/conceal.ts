import { content } from './content.ts';
import { freshStatus } from './rules/status.ts';
import { forgetTheGone } from './rules/tidy.ts';
import type { Character, State } from './types.ts';

function disguise(state: State, character: Character): void {
  const { size, flies, armour, shield } = character.sheet;
  const { unconscious, dead, injuries, posture, hiding, water, flying, carrier, seat, inHand } =
    character.status;
  const { dropped, absent, surprised, engaged, acted, moved, flyCheck, prey, aided } = character.status;
  const weapons = inHand === null ? [] : [inHand];
  character.sheet = { ...content.templates.average, size, flies, armour, shield, weapons };
  character.status = {
    ...freshStatus(state, character.sheet),
    ...{ unconscious, dead, posture, hiding, water, flying, carrier, seat, dropped, aided },
    ...{ absent, surprised, engaged, acted, moved, flyCheck, prey },
    // An injury shows, but not when it will heal, or whether.
    injuries: injuries.map(({ part }) => ({ part, healsAt: 0 })),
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
