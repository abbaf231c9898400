import { ifSet, optionsOf } from '../../../engine/form-parts.ts';
import { say } from '../../../engine/text.ts';
import { derivedOf } from '../derived.ts';
import { isOnTheBoard } from '../rules/board.ts';
import { leavingObstacle } from '../rules/melee.ts';
import { canCarry } from '../rules/riding.ts';
import { inFight, isDown, passengersOf } from '../rules/status.ts';
import { hasAction } from '../rules/turn.ts';
import {
  actionsToReady,
  droppedWeapons,
  hasRunOut,
  needsDrawing,
  weaponInHand,
  weaponName,
  weaponsOf,
} from '../rules/weapons.ts';
import { nearestFirst } from '../tactics/openings.ts';
import { SEATS } from '../terms.ts';
import type { Character, State } from '../types.ts';
import { askTarget, enemiesOf } from './attack-offer.ts';
import { moveToTouch } from './board-offers.ts';
import {
  askAction,
  askModifiers,
  askRow,
  isFilled,
  offer,
  othersThan,
  type TassarOffer,
  when,
} from './fields.ts';

const TURN = 'tassar/turn';

export function reloadOffers(state: State, actor: Character, rank: TassarOffer['rank']): TassarOffer[] {
  const unready = weaponsOf(state, actor).filter(
    (weapon) => actionsToReady(actor, weapon) > 0 && !hasRunOut(state, actor, weapon),
  );
  if (!isFilled(unready)) return [];
  return [
    offer('reload', 'reload', 'tassar/reload', rank, (form) => ({
      do: 'reload',
      weapon: askRow(form, 'weapon', unready, weaponName).id,
      ...askAction(form, state, actor),
    })),
  ];
}

export function weaponOffers(state: State, actor: Character): TassarOffer[] {
  const held = weaponInHand(state, actor);
  const sheathed = weaponsOf(state, actor).filter((weapon) => weapon !== held && needsDrawing(weapon));
  const dropped = droppedWeapons(state, actor);
  const offers = when(
    held && !held.natural,
    offer('drop-weapon', 'down', TURN, 'more', { do: 'drop-weapon', by: actor.id }),
  );
  if (isFilled(sheathed)) {
    const draw = offer(
      'draw',
      'swap',
      TURN,
      held && hasRunOut(state, actor, held) ? 'main' : 'more',
      (form) => ({
        do: 'draw',
        weapon: askRow(form, 'weapon', sheathed, weaponName).id,
        ...askAction(form, state, actor),
      }),
    );
    const label =
      sheathed.length === 1 ? say('offer.draw.only', { weapon: weaponName(sheathed[0]) }) : draw.label;
    offers.unshift({ ...draw, label });
  }
  const pickUp = offer('pick-up', 'grab', TURN, isFilled(dropped) && !held ? 'main' : 'more', (form) => ({
    do: 'pick-up',
    weapon: isFilled(dropped) ? askRow(form, 'weapon', dropped, weaponName).id : undefined,
    ...askAction(form, state, actor),
  }));
  return [...offers, ...when(isFilled(dropped) || inFight(state), pickUp)];
}

/** On a board, whoever gets up or off may walk on afterwards. */
const keepsMove = (state: State, actor: Character): true | undefined =>
  ifSet(isOnTheBoard(state, actor) && inFight(state) && !actor.status.moved);

export function postureOffers(state: State, actor: Character): TassarOffer[] {
  const { id: by, status } = actor;
  const { posture, flying } = status;
  return [
    ...when(
      posture !== 'standing',
      offer('stand', 'up', TURN, posture === 'prone' ? 'main' : 'more', {
        do: 'stand',
        by,
        keepTurn: keepsMove(state, actor),
      }),
    ),
    ...when(posture === 'standing' && !flying, offer('crouch', 'down', TURN, 'more', { do: 'crouch', by })),
    ...when(
      posture !== 'prone' && !flying,
      offer('drop-prone', 'down', TURN, 'more', { do: 'drop-prone', by }),
    ),
  ];
}

/** Moving, running and getting away, for someone whose turn it is in a fight. A passenger is carried. */
export function movementOffers(state: State, actor: Character): TassarOffer[] {
  const { id: by, status } = actor;
  if (status.carrier !== null) return [];
  const { movement } = derivedOf(state, actor.sheet);
  const acted = !hasAction(state, actor);
  const engaged = leavingObstacle(state, actor) !== undefined;
  const go = (id: 'move' | 'run', moves: number): TassarOffer => ({
    ...offer(id, 'run', TURN, acted ? 'main' : 'more', { do: 'move', by, run: ifSet(id === 'run') }),
    label: movement === null ? 'offer.move.anywhere' : say(`offer.${id}`, { distance: movement * moves }),
  });
  const flee = offer('flee', 'free', 'tassar/flee', engaged && acted ? 'main' : 'more', (form) => ({
    do: 'flee',
    by,
    run: ifSet(status.moved || (!acted && form.toggle('run', 'ask.run'))),
    leave: ifSet(form.toggle('leave', 'ask.leave', { initial: !engaged })),
  }));
  return [
    ...when(!status.moved && !engaged, go('move', 1)),
    ...when(!acted && !engaged && movement !== null, go('run', status.moved ? 1 : 2)),
    ...when(!status.moved || !acted, flee),
  ];
}

function likelyToTackle(state: State, actor: Character): string | undefined {
  const last = actor.status.lastTarget ?? undefined;
  if (!isOnTheBoard(state, actor)) return last;
  return nearestFirst(actor, enemiesOf(state, actor))[0]?.id;
}

export const tackleOffers = (state: State, actor: Character): TassarOffer[] =>
  when(
    othersThan(state, actor).length > 0 && !actor.status.flying,
    offer('tackle', 'grab', 'tassar/tackle', 'more', (form) => {
      const target = askTarget(form, state, actor, likelyToTackle(state, actor));
      const action = askAction(form, state, actor, moveToTouch(state, actor, target));
      return { do: 'tackle', target: target.id, ...action, modifiers: askModifiers(form) };
    }),
  );

export const hideOffer = (state: State, actor: Character): TassarOffer =>
  offer('hide', 'hide', TURN, 'more', (form) => ({
    do: 'hide',
    ...askAction(form, state, actor),
    modifiers: askModifiers(form),
  }));

export function flightOffers(state: State, actor: Character): TassarOffer[] {
  const { id: by, sheet, status } = actor;
  const rule = 'tassar/flying-attack';
  const carriers = othersThan(state, actor).filter(
    (other) => !isDown(other) && canCarry(state, other, actor),
  );
  const likely = carriers.find((other) => other.side === actor.side && other.sheet.size > sheet.size);
  const swoops =
    inFight(state) && status.flying && status.flyCheck === null && passengersOf(state, actor).length > 0;
  const mount = offer('mount', 'up', 'tassar/passengers', 'more', (form) => {
    const carrier = form.who('carrier', 'ask.carrier', carriers, { initial: likely?.id });
    const seat = form.one('seat', 'field.seat', optionsOf('seat', SEATS));
    return {
      do: 'mount',
      carrier: carrier.id,
      seat,
      ...askAction(form, state, actor, moveToTouch(state, actor, carrier)),
    };
  });
  return [
    ...when(
      swoops,
      offer('swoop', 'fly', rule, 'main', (form) => ({
        do: 'swoop',
        by,
        target: askTarget(form, state, actor, undefined).id,
      })),
    ),
    ...when(status.flying, offer('land', 'down', rule, 'more', { do: 'land', by })),
    ...when(sheet.flies && !status.flying, offer('take-off', 'fly', rule, 'more', { do: 'take-off', by })),
    ...when(!status.acted && status.carrier === null && carriers.length > 0, mount),
    ...when(
      !status.acted && status.carrier !== null,
      offer('dismount', 'down', 'tassar/passengers', 'more', {
        do: 'dismount',
        by,
        keepTurn: keepsMove(state, actor),
      }),
    ),
  ];
}
