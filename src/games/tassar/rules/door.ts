import { workDoor } from '../../../engine/board/doors.ts';
import { requirePlaced } from '../../../engine/board/moves.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import type { CommandOf, State } from '../types.ts';
import { surveyFor } from './board.ts';
import { inFight } from './status.ts';
import { onTurn } from './turn.ts';

/** board/sight: free, once a turn. */
export function door(state: State, command: CommandOf<'door'>, io: Host): void {
  const [survey, actor] = requirePlaced(surveyFor(state), onTurn(state, command.by, io));
  barIf(io, actor.status.usedDoor && obstacle('board/sight', 'bar.door-once', actor));
  workDoor(survey, actor, command, io);
  if (inFight(state)) actor.status.usedDoor = true;
}
