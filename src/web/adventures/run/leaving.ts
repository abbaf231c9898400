import type { Command } from '../../../engine/perform.ts';
import { allPending, type PendingView } from '../../../table/view.ts';
import type { TableInPlay } from '../../app/table-context.ts';

/** A scene's own check, hazard or encounter. */
export const isPrepared = ({ action }: PendingView): boolean =>
  action?.command.do === 'play-cue' || action?.command.do === 'begin-encounter';

/** Gives a command that leaves the scene. Its open questions are withdrawn first, or each would lapse as an undo of its own. */
export async function leaveScene(
  { view, send, act }: Pick<TableInPlay, 'view' | 'send' | 'act'>,
  command: Command,
): Promise<boolean> {
  // The last first, so that none that is held behind another goes ahead.
  for (const { id } of allPending(view).filter(isPrepared).toReversed())
    await send({ type: 'cancel', of: id });
  return act(command);
}
