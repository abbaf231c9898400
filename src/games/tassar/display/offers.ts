import { itemOffers } from '../../../engine/belongings/use.ts';
import { idsOf } from '../../../engine/cast.ts';
import type { Form } from '../../../engine/form.ts';
import { EXTRA, ifAny } from '../../../engine/form-parts.ts';
import { fitInView } from '../../../engine/offer-ranks.ts';
import { usesOffers, withPowers } from '../../../engine/powers/offers.ts';
import { isHero } from '../../../engine/state.ts';
import { nameOf, say } from '../../../engine/text.ts';
import { rules } from '../rules.ts';
import { waitObstacle } from '../rules/delay.ts';
import { isRunner, runnerOf } from '../rules/pursuit.ts';
import { hasTwoSides } from '../rules/round.ts';
import { inFight, isAble, isDown, isPresent } from '../rules/status.ts';
import { hasAction } from '../rules/turn.ts';
import { actionsToReady, weaponInHand } from '../rules/weapons.ts';
import type { Character, CommandOf, State, Tassar } from '../types.ts';
import {
  flightOffers,
  hideOffer,
  movementOffers,
  postureOffers,
  reloadOffers,
  tackleOffers,
  weaponOffers,
} from './action-offers.ts';
import { attackOffers, enemiesOf } from './attack-offer.ts';
import { boardOffers } from './board-offers.ts';
import { improveOffers, passTimeOffer } from './camp-offers.ts';
import { chaseTools, manoeuvreOffers, startChaseOffers } from './chase-offers.ts';
import { checkOffers, firstAidOffers, groupCheckOffers, otherActionOffer } from './check-offers.ts';
import { askAction, offer, type TassarOffer, when } from './fields.ts';
import { gmOffers, waterOffers } from './gm-offers.ts';
import { powerOffers } from './power-offers.ts';

const endTurn = ({ id }: Character): TassarOffer =>
  offer('end-turn', 'done', 'tassar/turn', 'main', { do: 'end-turn', by: id });

const interrupt = ({ id }: Character): TassarOffer =>
  offer('interrupt', 'bolt', 'tassar/delay', 'main', { do: 'interrupt', by: id });

/** Attacking comes first, unless the weapon in hand is waiting to be loaded or no enemy is in sight. */
function armedOffers(state: State, actor: Character): TassarOffer[] {
  const held = weaponInHand(state, actor);
  const unloaded = held !== undefined && actionsToReady(actor, held) > 0;
  const rank = enemiesOf(state, actor).length > 0 ? 'main' : 'more';
  const offers = [attackOffers(state, actor, rank), reloadOffers(state, actor, 'main')];
  return (unloaded ? offers.reverse() : offers).flat();
}

const usingOffers = (state: State, actor: Character): TassarOffer[] =>
  itemOffers(state, actor, (form) => askAction(form, state, actor));

function fightTurn(state: State, actor: Character): TassarOffer[] {
  const bodily = [
    ...(boardOffers(state, actor) ?? movementOffers(state, actor)),
    ...postureOffers(state, actor),
    ...flightOffers(state, actor),
  ];
  if (!hasAction(state, actor)) {
    const free = weaponOffers(state, actor).filter(({ id }) => id === 'drop-weapon');
    return [
      endTurn(actor),
      ...bodily.filter(({ id }) => id !== 'stand' || actor.status.posture !== 'prone'),
      ...free,
      // What a condition bars is there for the GM to force.
      ...(actor.status.acted ? [] : attackOffers(state, actor, 'gm')),
    ];
  }
  return [
    ...armedOffers(state, actor),
    ...firstAidOffers(state, actor),
    ...when(
      !waitObstacle(state, actor),
      offer('wait', 'wait', 'tassar/delay', 'more', { do: 'wait', by: actor.id }),
    ),
    ...bodily,
    ...tackleOffers(state, actor),
    ...weaponOffers(state, actor),
    hideOffer(state, actor),
    ...usingOffers(state, actor),
    otherActionOffer(state, actor),
    endTurn(actor),
  ];
}

function chaseTurn(state: State, actor: Character): TassarOffer[] {
  if (!hasAction(state, actor)) return [endTurn(actor)];
  const rest = [
    ...firstAidOffers(state, actor),
    ...weaponOffers(state, actor),
    ...usingOffers(state, actor),
    otherActionOffer(state, actor),
  ];
  if (!isRunner(state, actor)) return [...armedOffers(state, actor), ...rest, endTurn(actor)];
  const offers = [armedOffers(state, actor), manoeuvreOffers(state, actor)];
  const fleeing = runnerOf(state, actor)?.role === 'fleeing';
  return [...(fleeing ? offers.reverse() : offers).flat(), ...rest, endTurn(actor)];
}

const freeOffers = (state: State, actor: Character): TassarOffer[] => [
  ...checkOffers(state, actor, 'main'),
  ...firstAidOffers(state, actor),
  ...improveOffers(state, actor),
  ...(boardOffers(state, actor) ?? []),
  ...attackOffers(state, actor, 'more'),
  ...tackleOffers(state, actor),
  hideOffer(state, actor),
  ...usingOffers(state, actor),
  ...weaponOffers(state, actor),
  ...postureOffers(state, actor),
  ...flightOffers(state, actor),
];

function ownOffers(state: State, character: Character): TassarOffer[] {
  const { round, current, waiting, chase } = state.scene;
  const { id, status } = character;
  if (isDown(character)) return [];
  if (status.surprised) {
    return when(
      round === null || current === id,
      offer('snap-out', 'bolt', 'tassar/surprise', 'main', { do: 'snap-out', by: id }),
    );
  }
  if (round === null) return freeOffers(state, character);
  const checks = checkOffers(state, character, 'more');
  if (current === id) return [...(chase ? chaseTurn : fightTurn)(state, character), ...checks];
  if (waiting.includes(id)) return [interrupt(character), endTurn(character), ...checks];
  // Out of turn the attack is barred, and is there for the GM to force.
  const drop = postureOffers(state, character).filter((each) => each.id === 'drop-prone' && !chase);
  return [...checks, ...drop, ...attackOffers(state, character, 'gm')];
}

export function offers(state: State, character: Character): TassarOffer[] {
  const { round, current } = state.scene;
  const mayAct =
    isAble(character) && (round === null || current === character.id) && hasAction(state, character);
  const powers = isDown(character) ? [] : powerOffers(state, character);
  const own = withPowers<Tassar>(ownOffers(state, character), powers, mayAct);
  const water = waterOffers(state, character);
  return [
    ...fitInView(state.scene.round === null ? [...water, ...own] : [...own, ...water]),
    ...chaseTools(state, character),
    ...gmOffers(state, character),
    ...usesOffers(rules, state, character),
  ];
}

function startFight(form: Form, state: State, ambush: boolean): CommandOf<'start-fight'> {
  const standing = state.cast.filter((each) => !isDown(each));
  if (standing.length === 0) return { do: 'start-fight' };
  const present = standing.filter(isPresent);
  const caught = { initial: idsOf(present.filter(isHero)), hint: 'ask.surprised.hint' } as const;
  const surprised = ambush ? form.several('surprised', 'ask.surprised', standing, caught) : [];
  // Those who fled or gave up stay out, unless there is nobody else to fight.
  const initial = idsOf(hasTwoSides(state) ? present : standing);
  const fighters = form.several('fighters', 'ask.fighters', standing, { ...EXTRA, initial });
  return {
    do: 'start-fight',
    fighters: fighters.length < standing.length ? fighters : undefined,
    surprised: ifAny(surprised),
  };
}

const startFightOffers = (state: State): TassarOffer[] => [
  offer('start-fight', 'fight', 'tassar/initiative', 'main', (form) => startFight(form, state, false)),
  offer('ambush', 'hide', 'tassar/surprise', 'main', (form) => startFight(form, state, true)),
];

export function sceneOffers(state: State): TassarOffer[] {
  const { round, chase, current, waiting } = state.scene;
  if (round === null)
    return [
      ...startFightOffers(state),
      ...startChaseOffers(state),
      ...groupCheckOffers(state),
      passTimeOffer(state),
    ];
  const end = offer('end-fight', 'flag', chase ? 'tassar/chase-end' : 'tassar/turn', 'main', {
    do: 'end-fight',
  });
  const waiters = state.cast.filter((each) => waiting.includes(each.id) && isAble(each) && isPresent(each));
  const breakIn = (waiter: Character): TassarOffer => ({
    ...interrupt(waiter),
    id: `interrupt:${waiter.id}`,
    label: say(current === null ? 'offer.act-now.by' : 'offer.interrupt.by', { who: nameOf(waiter) }),
  });
  // The next round would take a held action away, so that comes first.
  return [
    ...waiters.filter(({ status }) => !status.acted).map(breakIn),
    offer('next-round', 'round', 'tassar/initiative', 'main', { do: 'next-round' }),
    ...waiters.filter(({ status }) => status.acted).map(breakIn),
    ...startChaseOffers(state),
    ...when(chase, offer('stand-and-fight', 'fight', 'tassar/chase-end', 'main', { do: 'start-fight' })),
    ...groupCheckOffers(state),
    ...when(inFight(state), passTimeOffer(state)),
    chase ? { ...end, label: 'offer.end-chase' } : end,
  ];
}
