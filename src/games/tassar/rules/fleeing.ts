import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { isOnTheBoard, surveyFor } from './board.ts';
import { runGauntlet } from './free-attacks.ts';
import { go } from './going.ts';
import { runOff } from './links.ts';
import { type Clinch, disengage, meleesLeftBy } from './melee.ts';
import { setOut, setOutFor } from './movement.ts';
import { inFight, isDown, withPassengers } from './status.ts';
import { reachesLeft } from './stride.ts';
import { onTurn } from './turn.ts';

const RULE = 'tassar/flee';

export function allLeftBy(state: State, actor: Character): Clinch[] {
  const survey = surveyFor(state);
  return survey && isOnTheBoard(state, actor)
    ? reachesLeft(survey, actor, undefined, true)
    : meleesLeftBy(state, actor);
}

/** tassar/flee. Returns whether they got away on their feet. */
export function flee(state: State, { by, to, run, leave = false }: CommandOf<'flee'>, io: Host): boolean {
  if (!inFight(state)) refuse('refusal.no-fight');
  const actor = onTurn(state, by, io);
  barIf(io, actor.status.carrier !== null && obstacle('tassar/passengers', 'bar.carried', actor));
  const stride = to && setOutFor(state, actor, to, run, io);
  if (!stride) setOut(state, actor, run ?? false, io);
  io.record?.({ key: 'event.flee', rule: RULE, who: by });
  actor.status.carrier = null;

  if (stride && !leave) return go(stride, { pace: stride.pace, fleeing: true }, io);
  runGauntlet(state, actor, allLeftBy(state, actor), io);
  if (isDown(actor)) return false;
  actor.status.prey = null;
  const leavers = withPassengers(state, actor);
  for (const leaver of leavers) disengage(state, leaver);
  if (stride) go(stride, { pace: stride.pace }, io);
  for (const { id } of leavers)
    io.record?.({ key: leave ? 'event.fled' : 'event.out-of-reach', rule: RULE, who: id });
  if (leave) runOff(state, actor);
  return true;
}
