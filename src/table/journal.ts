import type { GameEvent } from '../engine/event.ts';
import type { Character, State } from '../engine/state.ts';
import type { Listed, Participant } from './record.ts';

function participantOf({ id, name, side, hidden, emblem, colour }: Character): Participant {
  return { id, name, side, hidden, emblem, colour };
}

/** A hero in a list outside the table. The journal keeps no photos. */
export const listed = (hero: Character): Listed => ({
  ...participantOf(hero),
  ...(hero.photo && { photo: hero.photo }),
});

export function mentionedIn<T extends Participant>(events: readonly GameEvent[], cast: readonly T[]): T[] {
  const told = JSON.stringify(events);
  return cast.filter(({ id }) => told.includes(JSON.stringify(id)));
}

/** Everyone whom the events mention, as they are in the first of the states that has them. */
export function participants(events: readonly GameEvent[], ...states: State[]): Participant[] {
  const found = new Map<string, Participant>();
  const everyone = states.flatMap((state) => [...state.cast, ...state.archive]);
  for (const character of mentionedIn(events, everyone)) {
    if (!found.has(character.id)) found.set(character.id, participantOf(character));
  }
  return [...found.values()];
}
