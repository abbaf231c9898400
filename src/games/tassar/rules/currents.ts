import { isInside } from '../../../engine/board/geometry/plane.ts';
import { isInCurrent } from '../../../engine/board/water.ts';
import type { Host } from '../../../engine/host.ts';
import { type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { derivedOf } from '../derived.ts';
import type { Character, State } from '../types.ts';
import { inFight } from './status.ts';

const RULE = 'board/water';

export const isAloft = ({ status }: Character): boolean => status.flying || status.carrier !== null;

/** tassar/beasts: a giant steps across a current, and so can stand in one. */
export const wades = (state: State, { sheet, status }: Character): boolean =>
  !status.unconscious && derivedOf(state, sheet).movement === null;

/** Whether someone is down in a strong current of the board's. */
function isInTheStream(state: State, character: Character): boolean {
  const { board, scene } = state;
  const { at, status } = character;
  if (!board || !at || scene.chase || status.dead || status.absent === 'fled') return false;
  return !isAloft(character) && isInCurrent(board, at) && !wades(state, character);
}

/** board/water: who comes to be in a strong current is swimming in it. */
export function enterCurrent(state: State, character: Character, io?: Host): void {
  const { status } = character;
  if (status.water !== null || !isInTheStream(state, character)) return;
  status.water = status.unconscious ? 'drowning' : 'struggling';
  delete status.afloat;
  io?.record?.({ key: 'event.in-current', rule: RULE, who: character.id });
}

/** board/water: follows a change of place. Calm water is still a danger to the injured and the fainted. */
export function followWater(state: State, character: Character, io?: Host): void {
  const { board, scene } = state;
  const { at, status } = character;
  // With no water drawn, it is the GM who says where it is.
  if (!board?.water.length || !at || scene.chase) return;
  if (status.water === null) return enterCurrent(state, character, io);
  const isFrail = status.unconscious || status.injuries.length > 0 || status.water === 'held-under';
  const isWet = board.water.some(({ area, current }) => (current || isFrail) && isInside(area, at));
  if (isWet && !isAloft(character)) return;
  status.water = null;
  io?.record?.({ key: 'event.out-of-current', rule: RULE, who: character.id });
}

/** board/water: follows a current that is drawn over someone, or erased from under them. */
export function followCurrent(state: State, character: Character): void {
  if (isInTheStream(state, character)) enterCurrent(state, character);
  else character.status.water = null;
}

/** board/water: a swimmer moves only in a round in which the swim check was passed. */
export function swimObstacle(state: State, swimmer: Character): Obstacle | undefined {
  const { water, afloat } = swimmer.status;
  if (water === null || !state.board || !swimmer.at) return undefined;
  return water === 'struggling' && afloat && inFight(state)
    ? undefined
    : obstacle(RULE, 'bar.swim-first', swimmer);
}
