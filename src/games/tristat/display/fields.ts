import type { Point } from '../../../engine/board/types.ts';
import type { IconName, Offer } from '../../../engine/display.ts';
import { EXTRA, ifAny, optionsOf } from '../../../engine/form-parts.ts';
import type { FieldOption, Form } from '../../../engine/form.ts';
import type { CharacterId, NamedModifier, RuleId } from '../../../engine/state.ts';
import { askAmongTargets } from '../../../engine/ask-target.ts';
import { type IdUnder, say, signed, words } from '../../../engine/text.ts';
import { viewOf } from '../rules/board/view.ts';
import { meleeWith } from '../rules/melee.ts';
import { moveObstacles } from '../rules/movement.ts';
import { isDead, isPresent } from '../rules/status.ts';
import { footingOf, turnOf } from '../rules/turn.ts';
import { weaponName } from '../rules/weapons.ts';
import { isEnemy, likelyTarget } from '../tactics/targets.ts';
import type { Campaign, Command, Fighter, Move, TriStat, Weapon } from '../types.ts';
import { likelyOnBoard } from './board-fields.ts';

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
  const rank = (other: Fighter): number =>
    Number(!isPresent(state, other)) * 2 + Number(other.side === who.side);
  return state.cast
    .filter((other) => other !== who && !isDead(state, other))
    .toSorted((a, b) => rank(a) - rank(b));
}

/** A board suggests one whom `weapon` can reach. */
export function askTarget(
  form: Form,
  state: Campaign,
  who: Fighter,
  weapon: Weapon,
  all: readonly Fighter[] = targetsFor(state, who),
): Fighter {
  const likely = all.filter((other) => isEnemy(state, who, other));
  const initial = likelyOnBoard(state, who, likely, weapon) ?? likelyTarget(state, who);
  return askAmongTargets(form, 'ask.target', state, {
    actor: who,
    everyone: all,
    enemies: likely,
    initial: initial?.id,
    inMelee: () => meleeWith(state, who),
  });
}

/** Where to move first, for someone on the board who still has their move. */
export function askWhereTo(form: Form, state: Campaign, who: Fighter, initial?: Point): Point | undefined {
  return viewOf(state, who) && !turnOf(state, who)?.moved
    ? form.spot('to', 'form.to', { initial })
    : undefined;
}

/** The move that goes with an action: on a board, the one that is `needed`. Else someone on the ground is taken to get up. */
export function askMove(
  form: Form,
  state: Campaign,
  who: Fighter,
  needed?: Point,
): { move?: Move; to?: Point; keepTurn?: true } {
  const turn = turnOf(state, who);
  if (turn?.moved) return {};
  const to = askWhereTo(form, state, who, needed);
  if (to) return { to };
  const isOffBoard = !viewOf(state, who);
  const { holds, prone } = footingOf(state, who);
  const wrestling = holds.some(({ holder, held }) => holder === who.id || held === who.id);
  const allowed = (move: Move): Move | false => moveObstacles(state, who, turn, move).length === 0 && move;
  const moves = optionsOf('move', [
    'none',
    prone && allowed('stand'),
    isOffBoard && allowed('walk'),
    isOffBoard && allowed('run'),
    turn ? 'after' : false,
  ]);
  if (!isOffBoard && moves.length === 1) return {};
  const initial = prone && !wrestling ? 'stand' : 'none';
  const move = form.one('move', 'ask.move', moves, { initial, extra: !prone });
  if (move === 'after') return { keepTurn: true };
  return move === 'none' ? {} : { move };
}

export const askSheltered = (form: Form, caught: readonly Fighter[]): CharacterId[] | undefined =>
  caught.length > 0 ? ifAny(form.several('sheltered', 'ask.sheltered', caught, EXTRA)) : undefined;

/** A toggle for each of their free entries that has a modifier. `field` is the command's. */
export function askFeatures(
  form: Form,
  field: 'features' | 'resistFeatures',
  rollers: readonly Fighter[],
): string[] | undefined {
  const all = rollers.flatMap(({ sheet }) => sheet.features);
  const features = [...new Map(all.map((each) => [each.name, each])).values()].flatMap(
    ({ name, modifier }, at) => {
      const entry = say('sheet.level', { name: words(name), level: signed(modifier) });
      const [id, label] =
        field === 'features' ? ['feature', entry] : ['resisting', say('ask.power.resisting-with', { entry })];
      return modifier !== 0 && form.toggle(`${id}-${at}`, label, { ...EXTRA, sets: field }) ? name : [];
    },
  );
  return ifAny(features);
}

export function askModifiers(
  form: Form,
  ...rollers: Fighter[]
): { modifiers?: NamedModifier[]; features?: string[] } {
  return { features: askFeatures(form, 'features', rollers), modifiers: ifAny(form.modifiers('modifiers')) };
}
