import { findCharacter } from '../../../engine/cast.ts';
import { type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { derivedOf } from '../derived.ts';
import type { Character, Sheet, State, Status } from '../types.ts';

/** Someone who arrives with wounds arrives in the state that those wounds put them in. */
export function freshStatus(state: State, sheet: Sheet, given?: Partial<Status>): Status {
  const { unconscious, dead } = conditionAt(state, sheet, given?.wounds ?? 0);
  return {
    wounds: 0,
    unconscious,
    dead,
    wakesAt: null,
    injuries: [],
    aided: false,
    failedAid: 0,
    restedMinutes: 0,
    failedCheck: null,
    posture: unconscious || dead ? 'prone' : 'standing',
    hiding: false,
    water: null,
    flying: sheet.flies && !unconscious && !dead,
    carrier: null,
    seat: 'on-top',
    inHand: sheet.weapons[0] ?? null,
    dropped: [],
    unready: [],
    lastWeapon: null,
    lastTarget: null,
    lastDistance: null,
    absent: null,
    surprised: false,
    engaged: [],
    initiative: null,
    acted: false,
    moved: false,
    flyCheck: null,
    prey: null,
  };
}

export function conditionAt(
  state: State,
  sheet: Sheet,
  wounds: number,
): Pick<Status, 'unconscious' | 'dead'> {
  const { faintLimit, deathLimit } = derivedOf(state, sheet);
  const dead = wounds > 0 && wounds >= deathLimit;
  return { unconscious: !dead && wounds > 0 && wounds >= faintLimit, dead };
}

/** Halfway to fainting. */
export const isBadlyHurt = (state: State, { sheet, status }: Character): boolean =>
  2 * status.wounds >= derivedOf(state, sheet).faintLimit;

export const isDown = ({ status }: Character): boolean => status.unconscious || status.dead;

/** Up, and neither gone nor given up. */
export const isPresent = (character: Character): boolean =>
  !isDown(character) && character.status.absent === null;

/**
 * tassar/wounds: whether someone can make a roll of their own. The unconscious, the dead and the frozen can't. What
 * the body does by itself, such as withstanding poison or an injury, is rolled for all who live.
 */
export const isAble = (character: Character): boolean => !isDown(character) && !character.status.surprised;

export const inFight = ({ scene }: State): boolean => scene.round !== null && scene.chase === null;

export const carrierOf = (state: State, { status }: Character): Character | undefined =>
  status.carrier === null ? undefined : findCharacter(state, status.carrier);

export const passengersOf = (state: State, { id }: Character): Character[] =>
  state.cast.filter(({ status }) => status.carrier === id);

export const withPassengers = (state: State, carrier: Character): Character[] => [
  carrier,
  ...passengersOf(state, carrier),
];

/** The beast that keeps someone in the air, which may be themselves. */
export function flyerOf(state: State, character: Character): Character | undefined {
  const beast = carrierOf(state, character) ?? character;
  return beast.status.flying ? beast : undefined;
}

/** Brings someone to the ground, with nobody on board. */
export function ground(state: State, character: Character): void {
  character.status.flying = false;
  character.status.prey = null;
  for (const { status } of state.cast) if (status.carrier === character.id) status.carrier = null;
}

/** Those who have given up are still there to be reached. */
export function goneObstacle({ scene }: State, character: Character): Obstacle | undefined {
  const { absent } = character.status;
  const isGone = scene.round !== null && absent !== null && absent !== 'surrendered';
  return isGone ? obstacle('tassar/flee', 'bar.gone', character) : undefined;
}

/** Why someone isn't able. */
export function inability(character: Character): Obstacle | undefined {
  const { dead, unconscious, surprised } = character.status;
  if (dead) return obstacle('tassar/wounds', 'bar.dead', character);
  if (unconscious) return obstacle('tassar/wounds', 'bar.unconscious', character);
  return surprised ? obstacle('tassar/surprise', 'bar.surprised', character) : undefined;
}
