import { type ReactNode, useMemo, useState } from 'react';
import type { PreparedEncounter } from '../../../engine/adventures/types.ts';
import { same } from '../../../engine/same.ts';
import { TableContext, useTable } from '../../app/table-context.ts';
import { chosen } from '../../cast/foes/picks.ts';
import { FoesVerdict } from '../../lab/verdict/foes-verdict.tsx';

export type EncounterProps = {
  readonly of: PreparedEncounter;
  readonly onChange: (changes: Partial<PreparedEncounter>) => void;
};

/** One and the same object for as long as it holds the same. */
function useSteady<T>(value: T): T {
  const [steady, setSteady] = useState(value);
  if (!same(steady, value)) setSteady(value);
  return steady;
}

/** It is shown the campaign without its adventures, or every save would set it fighting again. */
export function Verdict({ of, onChange }: EncounterProps): ReactNode {
  const table = useTable();
  const state = useSteady({ ...table.state, adventures: undefined });
  const board = useSteady(of.board);
  const judged = useMemo(() => ({ ...table, state }), [table, state]);
  const picks = useSteady(of.cast.map((line) => ({ ...line, count: line.count ?? 1 })));
  return (
    <TableContext value={judged}>
      <FoesVerdict when="later" {...{ board, picks }} onChange={(now) => onChange({ cast: chosen(now) })} />
    </TableContext>
  );
}
