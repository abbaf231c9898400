// The package's own entry point can't be loaded by tsx, which takes a stray `index.ts` beside it instead.
import { applyPatch, type Operation } from 'fast-json-patch/commonjs/core.js';
import { compare } from 'fast-json-patch/commonjs/duplex.js';
import type { GameEvent } from '../engine/event.ts';
import { copy } from '../engine/fork.ts';
import type { Character, State } from '../engine/state.ts';
import type { Entry, Participant, Story } from './record.ts';

export function participantOf({ id, name, side, hidden, emblem, colour }: Character): Participant {
  return { id, name, side, hidden, emblem, colour };
}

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

export function entryOf(number: number, story: Story, before: State, after: State): Entry {
  const redo = compare(before, after);
  const undo = compare(after, before);
  return { number, at: new Date().toISOString(), ...story, redo, undo };
}

/** Moves through the journal without running any rule. */
export const patched = (state: State, patch: readonly Operation[]): State =>
  applyPatch(copy(state), copy([...patch]), true).newDocument;
