import type { z } from 'zod';
import { isPlayersField } from '../../../engine/authority.ts';
import type { Edit } from '../../../engine/edits/edit.ts';
import { emblemOf } from '../../../engine/faces.ts';
import { same } from '../../../engine/same.ts';
import { profileSchema } from '../../../engine/state-schema.ts';
import type { Recruit } from '../../../engine/state.ts';
import type { Emblem } from '../../../engine/terms.ts';
import type { TableInPlay } from '../../app/table-context.ts';

export type SheetEdits = Pick<Edit, 'profile' | 'changes'> & {
  /** Whether something was typed that this seat may not save, as after the GM has taken back the permission. */
  readonly isCut: boolean;
};

/** A field that is left out of an edit stays as it is, so having no photo must be said. */
const withPhotoSaid = (recruit: Recruit): object => ({ ...recruit, photo: recruit.photo ?? null });

/** Only the fields that differ, so that saving leaves alone what someone else is changing in the others. */
export function editsTo(
  { game, state, isGm }: Pick<TableInPlay, 'game' | 'state' | 'isGm'>,
  original: Recruit,
  edited: Recruit,
): SheetEdits {
  let isCut = false;
  function differing({ shape }: z.ZodObject, before: object, after: object): object | undefined {
    const changed = Object.entries(after).filter(
      ([field, value]) => field in shape && !same(value, (before as Record<string, unknown>)[field]),
    );
    const allowed = changed.filter(([field]) => isGm || isPlayersField(shape[field], state));
    isCut ||= allowed.length < changed.length;
    return allowed.length > 0 ? Object.fromEntries(allowed) : undefined;
  }
  const profile = differing(profileSchema, withPhotoSaid(original), withPhotoSaid(edited));
  const changes = differing(game.schemas.sheet, original.sheet, edited.sheet);
  return { profile, changes, isCut };
}

/** A portrait that is the species' own follows it to another species. */
export function withSheet(
  { game, state }: Pick<TableInPlay, 'game' | 'state'>,
  recruit: Recruit,
  sheet: Recruit['sheet'],
): Partial<Recruit> {
  const ownTo = (each: Recruit['sheet']): Emblem =>
    emblemOf(game.rules, state, { ...recruit, emblem: undefined, sheet: each });
  return recruit.emblem === ownTo(recruit.sheet) ? { sheet, emblem: ownTo(sheet) } : { sheet };
}
