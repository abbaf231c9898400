import type { IconName, Offer } from '../../../engine/display.ts';
import { EXTRA, ifAny, optionsOf } from '../../../engine/form-parts.ts';
import type { FieldOption, Form } from '../../../engine/form.ts';
import type { NamedModifier, RuleId } from '../../../engine/state.ts';
import { type IdUnder, say, words } from '../../../engine/text.ts';
import { moveObstacles } from '../rules/movement.ts';
import { isDead, isDown } from '../rules/status.ts';
import { footingOf, turnOf } from '../rules/turn.ts';
import { weaponName } from '../rules/weapons.ts';
import { likelyTarget } from '../tactics/decide.ts';
import type { Campaign, Command, Fighter, Move, TriStat, Weapon } from '../types.ts';
import { signed } from './scene.ts';

export type TriOffer = Offer<TriStat>;

/** Its label is the message `offer.<id>`. It starts among the `more`, from where `offers` picks the main ones. */
export function offer(
  id: IdUnder<'offer'>,
  icon: IconName,
  rule: RuleId,
  build: (form: Form) => Command,
): TriOffer {
  return { id, label: `offer.${id}`, icon, rule, rank: 'more', build };
}

export const forTheGm = (each: TriOffer): TriOffer => ({ ...each, rank: 'gm' });

export const weaponOptions = (weapons: readonly Weapon[]): FieldOption[] =>
  weapons.map((weapon) => ({ id: weapon.id, label: weaponName(weapon) }));

/** The living others: enemies who are up first. */
export function targetsFor(state: Campaign, who: Fighter): Fighter[] {
  const rank = (other: Fighter): number => Number(isDown(state, other)) * 2 + Number(other.side === who.side);
  return state.cast
    .filter((other) => other !== who && !isDead(state, other))
    .toSorted((a, b) => rank(a) - rank(b));
}

export const isEnemy = (state: Campaign, who: Fighter, other: Fighter): boolean =>
  other.side !== who.side && !isDown(state, other);

/** Only enemies who are up are shown at first, which keeps the form short. */
export function askTarget(
  form: Form,
  state: Campaign,
  who: Fighter,
  all: readonly Fighter[] = targetsFor(state, who),
): Fighter {
  const likely = all.filter((other) => isEnemy(state, who, other));
  const widens = likely.length > 0 && likely.length < all.length;
  const candidates = widens && !form.toggle('anyone', 'ask.anyone', EXTRA) ? likely : all;
  return form.who('target', 'ask.target', candidates, { initial: likelyTarget(state, who)?.id });
}

/** The move that goes with an action. Someone on the ground is taken to get up. */
export function askMove(form: Form, state: Campaign, who: Fighter): { move?: Move; keepTurn?: true } {
  const turn = turnOf(state, who);
  if (turn?.moved) return {};
  const { holds, prone } = footingOf(state, who);
  const wrestling = holds.some(({ holder, held }) => holder === who.id || held === who.id);
  const allowed = (move: Move): Move | false => moveObstacles(state, who, turn, move).length === 0 && move;
  const moves = optionsOf('move', [
    'none',
    prone && allowed('stand'),
    allowed('walk'),
    allowed('run'),
    turn ? 'after' : false,
  ]);
  const initial = prone && !wrestling ? 'stand' : 'none';
  const move = form.one('move', 'ask.move', moves, { initial, extra: !prone });
  if (move === 'after') return { keepTurn: true };
  return move === 'none' ? {} : { move };
}

export function askModifiers(form: Form, who: Fighter): { modifiers?: NamedModifier[]; features?: string[] } {
  const features = who.sheet.features.flatMap(({ name, modifier }, at) => {
    const label = say('sheet.level', { name: words(name), level: signed(modifier) });
    return modifier !== 0 && form.toggle(`feature-${at}`, label, EXTRA) ? name : [];
  });
  return { features: ifAny(features), modifiers: ifAny(form.modifiers('modifiers')) };
}
