import { useRef, useState } from 'react';
import { type BoardEdit, edited } from '../../../engine/board/editing.ts';
import type { Board } from '../../../engine/board/types.ts';
import { allPending, type View } from '../../../table/view.ts';
import { useT } from '../../app/language.tsx';
import { reporting } from '../../app/reporting.ts';
import { useTable } from '../../app/table-context.ts';

export type Step = 'undo' | 'redo';

export type Edits = {
  /** With the edits that are still on their way. */
  readonly board: Board;
  edit(this: void, edit: BoardEdit): void;
  can(this: void, step: Step): boolean;
  take(this: void, step: Step): void;
};

/** The editor steps through edits only, since the fight can't be seen from it. */
function isEdit(view: View | undefined, step: Step): boolean {
  if (!view || (step === 'undo' ? allPending(view).some(({ isLatest }) => isLatest) : view.pending))
    return false;
  return (step === 'undo' ? view.last : view.undone)?.action.command.do === 'edit-board';
}

/** Edits are shown at once, and sent one by one in their order. */
export function useEdits(saved: Board): Edits {
  const t = useT();
  const { act, send, view, connection } = useTable();
  const [ahead, setAhead] = useState<Board>();
  const queue = useRef<Promise<unknown>>(undefined);
  const board = ahead ?? saved;
  const enqueue = async (request: () => Promise<unknown>): Promise<void> => {
    const own = (queue.current ?? Promise.resolve()).then(request, request);
    queue.current = own;
    await own.finally(() => queue.current === own && setAhead(undefined));
  };
  return {
    board,
    edit: (edit) =>
      reporting(t, async () => {
        setAhead(edited(board, edit));
        await enqueue(() => act({ do: 'edit-board', ...edit }));
      }),
    can: (step) => (ahead ? step === 'undo' : isEdit(view, step)),
    take: (step) =>
      reporting(t, () =>
        enqueue(async () => isEdit(connection.current().view, step) && send({ type: step })),
      ),
  };
}
