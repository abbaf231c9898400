import { doorsInReach, middleOf } from '../../../engine/board/doors.ts';
import type { Point } from '../../../engine/board/types.ts';
import { ifSet } from '../../../engine/form-parts.ts';
import { isOnTheBoard, type Placed, type Survey, surveyFor } from '../rules/board.ts';
import { inFight } from '../rules/status.ts';
import { pacesOf } from '../rules/stride.ts';
import { hasAction } from '../rules/turn.ts';
import { openingToTouch } from '../tactics/openings.ts';
import type { Character, State } from '../types.ts';
import { offer, type TassarOffer, when } from './fields.ts';

/** The move that a tackle, first aid or climbing on needs first. */
export function moveToTouch(state: State, actor: Character, target: Character): Point | undefined {
  const survey = surveyFor(state);
  return survey && isOnTheBoard(state, actor) ? openingToTouch(survey, actor, target)?.to : undefined;
}

/** With no place picked, a move is refused in words that ask for one. */
function moveOffers({ state }: Survey, actor: Placed): TassarOffer[] {
  const { id: by, at, status } = actor;
  const { walk, run } = pacesOf(state, actor);
  const move = offer('move', 'run', 'board/move', hasAction(state, actor) ? 'more' : 'main', (form) => ({
    do: 'move',
    by,
    to: form.spot('to', 'form.where') ?? at,
  }));
  const flee = offer('flee', 'free', 'tassar/flee', 'more', (form) =>
    form.toggle('leave', 'ask.leave', { initial: true })
      ? { do: 'flee', by, run: ifSet(status.moved), leave: true }
      : { do: 'flee', by, to: form.spot('to', 'form.where') ?? at },
  );
  return when(walk > 0 || run > 0, { ...move, label: 'offer.move.on-board' }, ...when(inFight(state), flee));
}

/** One for each door in reach. A locked one is there too, to say that it is locked. */
const doorOffers = (survey: Survey, actor: Placed): TassarOffer[] =>
  (actor.status.usedDoor ? [] : doorsInReach(survey, actor)).map((door, index) => {
    const name = door.open ? 'close-door' : 'open-door';
    const command = { do: 'door', by: actor.id, at: middleOf(door), open: !door.open } as const;
    return Object.assign(offer(name, 'door', 'board/sight', 'main', command), {
      id: index === 0 ? name : `${name}:${index}`,
    });
  });

/** Moving and doors, for someone who may act. There are none at all for someone who isn't on a board. */
export function boardOffers(state: State, actor: Character): TassarOffer[] | undefined {
  const survey = surveyFor(state);
  return survey && isOnTheBoard(state, actor)
    ? [...doorOffers(survey, actor), ...moveOffers(survey, actor)]
    : undefined;
}
