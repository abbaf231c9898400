import { schemaOfCommand } from '../engine/authority.ts';
import type { GameEvent } from '../engine/event.ts';
import type { Game } from '../engine/game.ts';
import { type Action, type Reckoning, tried } from '../engine/hosts/table-host.ts';
import type { Bounds } from '../engine/hosts/tallies.ts';
import { parseAnswerKey, type Question } from '../engine/question.ts';
import type { State } from '../engine/state.ts';
import { partKey, withoutUnseen } from '../engine/sum.ts';
import { redact } from './redact.ts';
import { censorEvents } from './secrets.ts';
import { seenState } from './seen-state.ts';
import { among, type Sight } from './sight.ts';

/** Of a foe's number players know only whether the dice came under it, and of the lowest and highest roll not that. */
function boundsOf({ sum, roll }: Reckoning, { veiled }: Sight): Bounds | undefined {
  const { who, total } = sum;
  const known = withoutUnseen(sum).total;
  if (who !== undefined && !veiled.has(who)) return known < 0 ? { most: -1 } : { least: known, most: known };
  if (!roll || roll.total === roll.faces.length || roll.total === roll.faces.length * roll.sides)
    return undefined;
  return roll.total <= total ? { least: roll.total } : { most: roll.total - 1 };
}

const outline = (events: readonly GameEvent[], sight: Sight): string =>
  JSON.stringify(censorEvents(events, sight).map(({ key, who, target, harm }) => [key, who, target, harm]));

/**
 * A waiting action as a player may know it, for the odds of their choices. It is given only if, played on what they
 * see, it comes to those choices by the way that it really did. So the odds never contradict what has happened.
 */
export function replayFor(
  game: Game,
  state: State,
  action: Action,
  choices: readonly Question[],
  sight: Sight,
): Action | undefined {
  const inSight = state.cast.map(({ id }) => id).filter((id) => !sight.hidden.has(id));
  const schema = schemaOfCommand(game, action.command.do);
  const command =
    schema &&
    redact(schema, action.command, {
      idFor: (id) => (inSight.includes(id) ? id : undefined),
      isVeiled: (id) => sight.veiled.has(id),
    });
  const real = tried(game, state, action);
  const answers = Object.entries(action.answers).filter(
    ([key]) => !among(sight.hidden, parseAnswerKey(key).by),
  );
  const isGmsChoice = ([key, answer]: (typeof answers)[number]): boolean =>
    typeof answer === 'string' && parseAnswerKey(key).by === undefined;
  if (!command || !real || answers.some(isGmsChoice)) return undefined;

  const totals = real.reckonings.flatMap((each) => {
    const bounds = among(sight.hidden, each.sum.who) ? undefined : boundsOf(each, sight);
    return bounds ? [[each.key, bounds] as const] : [];
  });
  const unseen = real.reckonings.flatMap(({ sum }) =>
    sum.parts.flatMap((each) => (each.unseen ? partKey(sum, each) : [])),
  );
  const party = inSight.filter((id) => !sight.veiled.has(id));
  const replay: Action = {
    command,
    answers: Object.fromEntries(answers),
    // The real action has passed its bars, but a typical foe might not.
    force: true,
    waive:
      action.waive?.filter(
        (key) => !unseen.includes(key) && party.some((id) => key.startsWith(`${id}/`, key.indexOf('/') + 1)),
      ) ?? [],
    totals: Object.fromEntries(totals),
  };
  const seen = tried(game, seenState(game, state, sight).state, replay);
  const isFaithful =
    seen?.status === 'waiting' &&
    choices.every(({ key }) => seen.questions.some((question) => question.key === key)) &&
    outline(seen.events, sight) === outline(real.events, sight);
  return isFaithful ? replay : undefined;
}
