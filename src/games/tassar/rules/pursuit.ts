import { findCharacter } from '../../../engine/cast.ts';
import type { Obstacle } from '../../../engine/obstacle.ts';
import { findRow } from '../../../engine/rows.ts';
import { NO_PARTS, type Parts } from '../../../engine/sum.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { cellPart } from '../parts.ts';
import { tables as originalTables } from '../tables.ts';
import type { Character, Chase, Runner, State } from '../types.ts';
import { isPresent } from './status.ts';

/** The participant that a character is, or is carried by. */
export function runnerOf({ scene }: State, { id, status }: Character): Runner | undefined {
  if (!scene.chase) return undefined;
  const carrier = status.carrier ?? id;
  return scene.chase.runners.find(({ who }) => who === carrier);
}

export const isRunner = (state: State, character: Character): boolean =>
  state.scene.chase !== null && runnerOf(state, character)?.who === character.id;

/** Whoever has just crashed counts, even if down, so that their rivals are there for the fight. */
function isGoing(state: State, { who }: Runner): boolean {
  const character = findCharacter(state, who);
  return (
    character !== undefined && (isPresent(character) || (state.scene.chase?.crashed.includes(who) ?? false))
  );
}

const isPursuit = (one: Runner, other: Runner): boolean =>
  one.role !== other.role && !one.escaped.includes(other.who) && !other.escaped.includes(one.who);

/** Those whom a participant is still after, or still followed by. */
export function rivalsOf(state: State, runner: Runner | undefined): Runner[] {
  if (!runner || !isGoing(state, runner)) return [];
  return (
    state.scene.chase?.runners.filter((other) => isPursuit(runner, other) && isGoing(state, other)) ?? []
  );
}

/** Whether someone is a participant who, up or not, still has a pursuer or a quarry. */
export function isRacing(state: State, character: Character): boolean {
  const runner = runnerOf(state, character);
  if (runner?.who !== character.id || character.status.absent !== null) return false;
  return (
    state.scene.chase?.runners.some((other) => isPursuit(runner, other) && isGoing(state, other)) ?? false
  );
}

export function areRivals(state: State, one: Character, other: Character): boolean {
  const runner = runnerOf(state, other);
  return runner !== undefined && rivalsOf(state, runnerOf(state, one)).includes(runner);
}

/** Whether someone gets a turn in the fight or the chase that is going on. */
export const takesPart = (state: State, character: Character): boolean =>
  isPresent(character) && (!state.scene.chase || rivalsOf(state, runnerOf(state, character)).length > 0);

/** tassar/chase-start: speed, unless the way of travelling has a skill. */
export function chaseValue(state: State, character: Character): Rating {
  const mode = runnerOf(state, character)?.mode;
  const skill = (findRow(state.tables.crashes, mode) ?? findRow(originalTables.crashes, mode))?.skill;
  const derived = derivedOf(state, character.sheet);
  return skill ? derived.skill(skill) : derived.checks.speed;
}

/** tassar/manoeuvres: takes out the bonuses that have waited for this action. */
export function spendBonuses(state: State, actor: Character, target?: Character): Parts {
  const { chase } = state.scene;
  if (!chase) return NO_PARTS;
  const enemy = target && runnerOf(state, target)?.who;
  const isDue = ({ who, against }: Chase['bonuses'][number]): boolean =>
    who === actor.id && (against === null || against === enemy);
  const due = chase.bonuses.filter(isDue);
  chase.bonuses = chase.bonuses.filter((bonus) => !isDue(bonus));
  return due.reduce((parts, { kind }) => {
    const row = findRow(state.tables.chaseBonuses, kind);
    return parts.plus(row && cellPart('tassar/manoeuvres', 'chaseBonuses', row, 'modifier'));
  }, NO_PARTS);
}

export const NOT_IN_CHASE: Obstacle = { rule: 'tassar/manoeuvres', reason: 'bar.not-in-chase' };
