import { isHiddenByHand } from '../../engine/board/veils.ts';
import { conditionFields } from '../../engine/conditions/schema.ts';
import type { Effect } from '../../engine/conditions/types.ts';
import type { Game } from '../../engine/game.ts';
import type { Character, Recruit } from '../../engine/state.ts';
import { mentionsCast, shapeOf } from '../reading/shape.ts';

/** Hidden only if the GM hid them. A veil hides them again wherever it and they are put back. */
export function unveiled({ underVeil, ...recruit }: Recruit & Pick<Character, 'underVeil'>): Recruit {
  return recruit.hidden ? { ...recruit, hidden: isHiddenByHand({ hidden: true, underVeil }) } : recruit;
}

/** Where a condition stands in this round means nothing in another fight. */
const unphased = (effects: readonly Effect[] | undefined): Effect[] | undefined =>
  effects?.map(({ phase: _phase, ...effect }) => effect);

/** Without their id, their position and their dealings with others, which mean nothing in another campaign. */
export function detached(game: Game, character: Recruit): Recruit {
  const { id: _id, at: _at, status = {}, ...recruit } = unveiled(character);
  const fields = shapeOf(game.schemas.status).properties ?? {};
  // A photo stays with the campaign that stores it.
  const own = Object.entries(status)
    .filter(([field]) => !mentionsCast(fields[field]))
    .map(([field, value]) => [
      field,
      field in conditionFields ? unphased(value as Effect[] | undefined) : value,
    ]);
  return own.length > 0 ? { ...recruit, status: Object.fromEntries(own) } : recruit;
}

export const placedAs = ({ at }: Recruit, recruit: Recruit): Recruit => (at ? { ...recruit, at } : recruit);
