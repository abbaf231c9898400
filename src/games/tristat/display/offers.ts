import { doorsInReach, middleOf } from '../../../engine/board/doors.ts';
import { distance } from '../../../engine/board/geometry/plane.ts';
import { forbids } from '../../../engine/conditions/effects.ts';
import { optionsOf } from '../../../engine/form-parts.ts';
import { usesOffers, withPowers } from '../../../engine/powers/offers.ts';
import { rules } from '../rules.ts';
import { canAct, canRoll } from '../rules/ability.ts';
import { viewOf } from '../rules/board/view.ts';
import { holdBy, holdOn, isPinned } from '../rules/holds.ts';
import { hasSpare, isEmpty } from '../rules/loading.ts';
import { MEDICAL } from '../rules/medicine.ts';
import { epOf, isBelowZero, isDead, isDown, isShocked } from '../rules/status.ts';
import { footingOf, turnOf } from '../rules/turn.ts';
import { droppedBy, isArmed, isRanged, weaponOf } from '../rules/weapons.ts';
import { levelOf } from '../skills.ts';
import { isEnemy } from '../tactics/targets.ts';
import type { Campaign, Fighter } from '../types.ts';
import { actionOffers } from './action-offers.ts';
import { spareBomb } from './board-fields.ts';
import { checkOffer } from './check-offers.ts';
import { forTheGm, offer, type TriOffer } from './fields.ts';
import { gmOffers } from './gm-offers.ts';
import { askImprovement } from './growth-offers.ts';
import { powerOffers } from './power-offers.ts';

const MOST_MAIN = 3;

const isSpent = (state: Campaign, who: Fighter): boolean =>
  turnOf(state, who)?.acted === true || forbids(state, who, 'noAction');

/** The nearest door in reach that can be opened, and the nearest that can be closed. */
function doorOffers(state: Campaign, who: Fighter): TriOffer[] {
  const view = viewOf(state, who);
  if (!view || turnOf(state, who)?.usedDoor) return [];
  const doors = doorsInReach(view, view.self)
    .map((door) => ({ at: middleOf(door), open: !door.open }))
    .sort((a, b) => distance(view.self.at, a.at) - distance(view.self.at, b.at));
  return [true, false].flatMap((open) => {
    const orders = doors.find((door) => door.open === open);
    const id = open ? 'open-door' : 'close-door';
    return orders ? offer(id, 'door', 'board/sight', () => ({ do: 'door', by: who.id, ...orders })) : [];
  });
}

/** What costs no action, but needs the turn if there is a fight. */
function turnOffers(state: Campaign, who: Fighter): (TriOffer | false)[] {
  const by = who.id;
  const turn = turnOf(state, who);
  const { prone } = footingOf(state, who);
  const isOnBoard = viewOf(state, who) !== undefined;
  const paces = optionsOf('move', ['walk', !prone && !turn?.acted && 'run']);
  const move = offer('move', 'run', isOnBoard ? 'board/move' : 'tristat/turn', (form) =>
    isOnBoard
      ? { do: 'move', by, to: form.spot('to', 'form.where') }
      : { do: 'move', by, pace: form.one('pace', 'ask.move', paces) },
  );
  return [
    (turn ? turn.moved === null : isOnBoard) && move,
    ...doorOffers(state, who),
    prone && !turn?.moved && offer('stand', 'up', 'tristat/prone', () => ({ do: 'stand', by })),
    !prone && offer('drop-prone', 'down', 'tristat/prone', () => ({ do: 'drop-prone', by })),
    turn?.waiting === false &&
      !turn.acted &&
      canRoll(state, who) &&
      offer('wait', 'wait', 'tristat/wait', () => ({ do: 'wait', by })),
    turn !== undefined && offer('end-turn', 'done', 'tristat/turn', () => ({ do: 'end-turn', by })),
  ];
}

function anyTimeOffers(state: Campaign, who: Fighter): (TriOffer | false)[] {
  const by = who.id;
  const ep = epOf(state, who);
  return [
    checkOffer(state, who),
    !state.scene.fight &&
      who.sheet.points > 0 &&
      offer('improve', 'up', 'tristat/growth', (form) => askImprovement(form, state, who)),
    holdBy(footingOf(state, who).holds, who) !== undefined &&
      offer('release', 'free', 'tristat/grab', () => ({ do: 'release', by })),
    ep > 0 &&
      offer('spend-energy', 'star', 'tristat/energy', (form) => ({
        do: 'spend-energy',
        by,
        amount: form.number('amount', 'field.maxEp.short', { initial: 1, min: 1, max: Math.min(ep, 999) }),
      })),
  ];
}

/** The ids of the offers that matter most just now, the likeliest first. */
function likeliest(state: Campaign, who: Fighter): (string | false)[] {
  const turn = turnOf(state, who);
  const { holds, hand } = footingOf(state, who);
  const held = weaponOf(state, hand);
  const isOnBoard = viewOf(state, who) !== undefined;
  const rescue =
    levelOf(who, MEDICAL) > 0 &&
    state.cast.some((other) => other.side === who.side && isBelowZero(state, other));
  if (state.scene.fight && !turn) return ['check'];
  const canMove = !forbids(state, who, 'noMove');
  if (turn && isSpent(state, who))
    return [
      canMove && !holdBy(holds, who) && !holdOn(holds, who) && 'move',
      'stand',
      'end-turn',
      'close-door',
      'open-door',
    ];
  if (isPinned(holds, who)) return ['escape', 'end-turn'];
  if (holdOn(holds, who)) return ['escape', 'attack'];
  if (holdBy(holds, who)) return ['choke', 'throw', 'pin'];
  const enemyInSight = state.cast.some((other) => isEnemy(state, who, other));
  if (!turn)
    return [
      'check',
      enemyInSight && 'attack',
      'open-door',
      rescue && 'first-aid',
      'let-round-pass',
      'stand',
      'improve',
    ];
  if (!enemyInSight)
    return [isOnBoard && 'move', 'open-door', rescue && 'first-aid', 'wait', 'full-defence', 'end-turn'];
  if (isEmpty(state, who, held))
    return held.shots <= 1 || !hasSpare(state, who, held)
      ? ['draw', 'reload', 'attack']
      : ['reload', 'draw', 'attack'];
  return [
    'attack',
    'open-door',
    rescue && 'first-aid',
    spareBomb(state, who) !== undefined && 'draw',
    canMove && isOnBoard && 'move',
    !isArmed(held.id) && (droppedBy(who).length === 0 ? 'grab' : 'draw'),
    (turn.moved !== null || turn.waiting) && 'end-turn',
    isRanged(held) ? 'aim' : 'full-defence',
    'wait',
  ];
}

export function offers(state: Campaign, who: Fighter): TriOffer[] {
  if (isDead(state, who) && !turnOf(state, who)) return gmOffers(state, who);
  const { fight } = state.scene;
  const turn = turnOf(state, who);
  const able = canAct(state, who);
  const inTurn = able && (!fight || turn !== undefined);
  // What can't be done now is still among the GM's tools, to force.
  const allow = (allowed: boolean, some: (TriOffer | false)[]): TriOffer[] =>
    some.flatMap((each) => (!each ? [] : allowed ? each : forTheGm(each)));
  const letRoundPass = offer('let-round-pass', 'clock', 'tristat/shock', () => ({
    do: 'end-turn',
    by: who.id,
  }));
  const all = [
    ...gmOffers(state, who),
    ...usesOffers(rules, state, who),
    ...allow(inTurn && !isSpent(state, who), actionOffers(state, who)),
    ...allow(inTurn, turnOffers(state, who)),
    ...allow(able, anyTimeOffers(state, who)),
    ...allow(true, [!fight && isShocked(who) && !isDown(state, who) && letRoundPass]),
  ];
  const main = [...new Set(likeliest(state, who))]
    .flatMap((wanted) => all.filter(({ id, rank }) => id === wanted && rank !== 'gm'))
    .slice(0, MOST_MAIN);
  const inOrder = [
    ...main.map((each) => ({ ...each, rank: 'main' as const })),
    ...all.filter((each) => !main.includes(each)),
  ];
  const mayAct = inTurn && !isSpent(state, who) && !isPinned(footingOf(state, who).holds, who);
  return withPowers(inOrder, powerOffers(state, who), mayAct);
}
