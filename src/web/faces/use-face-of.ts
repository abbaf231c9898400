import { emblemOf, type Face } from '../../engine/faces.ts';
import type { Recruit } from '../../engine/state.ts';
import { useTable } from '../app/table-context.ts';

/** A recruit from a file may have neither portrait nor colour. */
export function useFaceOf(): (recruit: Recruit) => Face {
  const { game, state } = useTable();
  return (recruit) => ({
    emblem: emblemOf(game.rules, state, recruit),
    colour: recruit.colour ?? 'grey',
    photo: recruit.photo,
  });
}
