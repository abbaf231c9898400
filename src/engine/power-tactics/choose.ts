import { isClear } from '../board/geometry/sight.ts';
import { findCharacter } from '../cast.ts';
import { forbids } from '../conditions/effects.ts';
import { ordersFor, type Owned, usablePowers } from '../powers/stock.ts';
import { isTouch, onlyHelps } from '../powers/traits.ts';
import type { Rules } from '../rules.ts';
import type { Character, CharacterId, Shapes, State } from '../state.ts';
import { bestAim, beyondReach, type Prospect } from './aim.ts';
import { isKnownFriend, type Situation, situationOf } from './situation.ts';
import type { Judgement, UsePower } from './types.ts';
import { worthOfAttack, worthOfMelee, worthOn } from './worth.ts';

/** A power of one's own is favoured this much, since a rest brings back what it costs. An item is gone for good. */
const OWN = 1.25;

/** The share of its worth that counts now, of what a turn only prepares for: by walking, drawing or aiming. */
const NEXT_TURN = 0.5;

type Plain = { readonly do: string; readonly target?: CharacterId; readonly at?: unknown };

/** A ward that is put up with no enemy in sight has run out before it is needed. */
const seesEnemy = <G extends Shapes>({ state: { board }, user, theirs }: Situation<G>): boolean =>
  theirs.members.some(({ at }) => !board || !at || !user.at || isClear(board, user.at, at));

function candidatesFor<G extends Shapes>(now: Situation<G>, { power }: Owned): readonly Character<G>[] {
  const { rules, state, user, theirs } = now;
  if (power.targets !== 'self' && !onlyHelps(rules.powers, state, power)) return theirs.members;
  if (user.tactics === 'reckless' || (power.healing === undefined && !seesEnemy(now))) return [];
  if (power.targets === 'self') return [user];
  return state.cast.filter(
    (each) => isKnownFriend(user, each) && !rules.morale.withdrawal(each) && !rules.vitals(state, each).dead,
  );
}

function prospectOf<G extends Shapes>(now: Situation<G>, owned: Owned, { target }: Plain): Prospect<G> {
  const { rules, state, user } = now;
  const { power, item } = owned;
  const worths = new Map<Character<G>, number>();
  for (const each of candidatesFor(now, owned)) {
    if (each !== user && rules.powers.hindrance(state, user, each, power)) continue;
    const worth = worthOn(now, owned, each);
    if (worth > 0) worths.set(each, item ? worth : OWN * worth);
  }
  return { now, power, worths, usual: target };
}

function worthOfPlain<G extends Shapes>(now: Situation<G>, plain: Plain): number {
  if (plain.do === 'end-turn' || (plain.do === 'full-defence' && !('to' in plain))) return 0;
  if (plain.do !== 'attack') return NEXT_TURN * worthOfAttack(now, undefined);
  // Only a crowd is bombed at a spot.
  if (plain.at) return 2 * worthOfAttack(now, undefined);
  const { judgement, state, user } = now;
  const target = plain.target === undefined ? undefined : findCharacter(state, plain.target);
  return worthOfAttack(now, target) + (judgement.shoots(state, user) ? 0 : worthOfMelee(now));
}

/**
 * What someone does with their turn: a power, or a move towards using one, if that is worth more than `plain`, which
 * is what they would do with none.
 */
export function powerOr<G extends Shapes>(
  rules: Rules<G>,
  judgement: Judgement<G>,
  state: State<G>,
  user: Character<G>,
  plain: G['command'] & Plain,
): G['command'] | UsePower {
  const usable = usablePowers(rules.powers, state, user);
  if (usable.length === 0 || plain.do === 'run-away' || plain.do === 'give-up') return plain;
  if (forbids(state, user, 'noAction') || !judgement.isFree(state, user, plain)) return plain;

  const now = situationOf(rules, judgement, state, user);
  let best: G['command'] | UsePower = plain;
  let toBeat = worthOfPlain(now, plain);
  let errand: { readonly other: Character<G>; readonly worth: number } | undefined;
  for (const owned of usable) {
    const prospect = prospectOf(now, owned, plain);
    if (prospect.worths.size === 0) continue;
    const beyond = beyondReach(prospect);
    const { worth: effect = 0, ...aim } = bestAim(prospect, beyond) ?? {};
    const isBlow = effect > 0 && isTouch(owned.power) && !onlyHelps(rules.powers, state, owned.power);
    const worth = effect + (isBlow ? worthOfMelee(now) : 0);
    if (worth > toBeat)
      [best, toBeat] = [{ do: 'use-power', by: user.id, ...ordersFor(owned), ...aim }, worth];
    const [other] = beyond;
    const later = NEXT_TURN * ((other && prospect.worths.get(other)) ?? 0);
    if (other && worth === 0 && later > (errand?.worth ?? 0)) errand = { other, worth: later };
  }
  return (errand && errand.worth > toBeat && judgement.advance(state, user, errand.other)) || best;
}
