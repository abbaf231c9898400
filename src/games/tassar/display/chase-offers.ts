import { characterOf, idsOf } from '../../../engine/cast.ts';
import type { IconName } from '../../../engine/display.ts';
import type { Form } from '../../../engine/form.ts';
import { EXTRA, ifAny, optionsOf } from '../../../engine/form-parts.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import { isHero } from '../../../engine/state.ts';
import { nameOf, say, type Text, words } from '../../../engine/text.ts';
import { firstToAct, usualMode } from '../rules/chase.ts';
import { rivalsOf, runnerOf } from '../rules/pursuit.ts';
import { hasTwoSides } from '../rules/round.ts';
import { inFight, isAble, isDown, isPresent, passengersOf } from '../rules/status.ts';
import { type ChaseBonus, type Manoeuvre, TRAVEL_MODES, type TravelMode } from '../terms.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { askModifiers, offer, type TassarOffer, when } from './fields.ts';

const RULE = 'tassar/manoeuvres';

/** Such as "+2 on the next action", from the group's own table. */
export function bonusText(state: State, kind: ChaseBonus): Text {
  const row = findRow(state.tables.chaseBonuses, kind);
  const modifier = row?.modifier ?? 0;
  const amount = words(`${modifier < 0 ? '−' : '+'}${Math.abs(modifier)}`);
  return row && isStandIn(row, 'modifier') ? say('bonus.stand-in', { amount }) : amount;
}

export function manoeuvreOffers(state: State, actor: Character): TassarOffer[] {
  const runner = runnerOf(state, actor);
  const rivals = rivalsOf(state, runner).map(({ who }) => characterOf(state, who));
  if (rivals.length === 0) return [];
  const by = actor.id;
  const explained = (kind: ChaseBonus): Text => say(`bonus.${kind}.hint`, { amount: bonusText(state, kind) });
  const against = (manoeuvre: Manoeuvre, icon: IconName, hint: Text): TassarOffer =>
    offer(manoeuvre, icon, RULE, 'main', (form) => ({
      do: 'manoeuvre',
      by,
      manoeuvre,
      trick:
        manoeuvre === 'trick'
          ? form.one<'self' | 'enemy'>('trick', 'ask.trick', [
              { id: 'self', label: explained('trick-self') },
              { id: 'enemy', label: explained('trick-enemy') },
            ])
          : undefined,
      target: form.who('target', 'ask.against', rivals, { hint }).id,
      modifiers: askModifiers(form),
    }));
  const hide = offer('hide', 'hide', RULE, 'main', (form) => ({
    do: 'manoeuvre',
    by,
    manoeuvre: 'hide',
    modifiers: askModifiers(form),
  }));
  return [
    ...when(
      runner?.role === 'fleeing',
      against('escape', 'free', `hint.escape.${state.options.escapeEnds}`),
      hide,
    ),
    against('disrupt', 'bolt', explained('disrupt')),
    against('trick', 'star', 'hint.trick'),
    against('position', 'aim', explained('position')),
  ];
}

function askTravel(
  form: Form,
  runner: Character,
  initial: TravelMode,
  extra: boolean,
): Omit<CommandOf<'set-travel'>, 'do'> {
  const who = nameOf(runner);
  const mode = form.one(`mode:${runner.id}`, say('ask.mode', { who }), optionsOf('crashes', TRAVEL_MODES), {
    initial,
    extra,
  });
  if (mode !== 'vehicle') return { who: runner.id, mode };
  const vehicleSize = form.number(`size:${runner.id}`, say('ask.vehicle-size', { who }), {
    min: 1,
    max: 20,
    initial: 1,
    extra,
  });
  return { who: runner.id, mode, vehicleSize };
}

const hasFled = ({ status }: Character): boolean => status.absent === 'fled';

function startChase(form: Form, state: State, able: readonly Character[]): CommandOf<'start-chase'> {
  const quarry = hasTwoSides(state) ? undefined : able.find(hasFled);
  const initial = (inFight(state) ? firstToAct(state) : (quarry ?? able.find(isHero)))?.id;
  const leader = form.who('by', 'ask.who-flees', able, {
    initial,
    hint: inFight(state) ? 'hint.first-may-flee' : undefined,
  });
  const others = state.cast.filter((each) => each !== leader && !each.status.dead);
  const standing = others.filter((each) => !isDown(each));
  const enemies = standing.filter((each) => each.side !== leader.side && isPresent(each));
  const pursuers = form.several('pursuers', 'ask.pursuers', standing, { initial: idsOf(enemies) });
  const rest = standing.filter(({ id }) => !pursuers.includes(id));
  const friends = rest.filter(
    (each) => each.side === leader.side && (hasFled(leader) ? hasFled(each) : isPresent(each)),
  );
  const fleeing =
    rest.length > 0 ? form.several('fleeing', 'ask.fleeing', rest, { initial: idsOf(friends) }) : [];

  const involved = [leader, ...others.filter(({ id }) => fleeing.includes(id) || pursuers.includes(id))];
  const mayRide = [leader, ...others].filter(
    (each) =>
      (involved.includes(each) || isDown(each)) &&
      each.status.carrier === null &&
      passengersOf(state, each).length === 0,
  );
  const carried = mayRide.length > 0 ? form.several('carried', 'ask.carried', mayRide, EXTRA) : [];
  const runners = involved.filter(({ id, status }) => !carried.includes(id) && status.carrier === null);
  const passengers = carried.flatMap((who) => {
    const carriers = runners.filter(({ id }) => pursuers.includes(id) === pursuers.includes(who));
    if (carriers.length === 0) return [];
    return {
      who,
      carrier: form.who(`carrier:${who}`, say('ask.carrier-of', { who: { who } }), carriers, EXTRA).id,
    };
  });
  const travel = runners.flatMap((runner) => {
    const chosen = askTravel(form, runner, usualMode(runner), true);
    return chosen.mode === usualMode(runner) ? [] : chosen;
  });
  return {
    do: 'start-chase',
    by: leader.id,
    fleeing,
    pursuers,
    passengers: ifAny(passengers),
    travel: ifAny(travel),
  };
}

export function startChaseOffers(state: State): TassarOffer[] {
  // Once the fight is over, those who fled from it can be chased.
  const able = state.cast.filter(
    (each) => isAble(each) && (isPresent(each) || (hasFled(each) && !inFight(state))),
  );
  return when(
    !state.scene.chase && able.length > 0 && state.cast.filter((each) => !isDown(each)).length > 1,
    offer('start-chase', 'chase', 'tassar/chase-start', 'main', (form) => startChase(form, state, able)),
  );
}

export function chaseTools(state: State, character: Character): TassarOffer[] {
  const runner = runnerOf(state, character);
  if (runner?.who !== character.id) return [];
  return [
    offer('crash-check', 'crash', 'tassar/crash', 'gm', { do: 'crash-check', who: character.id }),
    offer('set-travel', 'swap', 'tassar/chase-start', 'gm', (form) => ({
      do: 'set-travel',
      ...askTravel(form, character, runner.mode, false),
    })),
  ];
}
