import { gapBetween } from '../../../engine/board/survey.ts';
import { characterOf } from '../../../engine/cast.ts';
import { fairPick } from '../../../engine/targeting.ts';
import { RUN } from '../rules/board/stride.ts';
import { found, type Standing, viewFrom } from '../rules/board/view.ts';
import { holdBy, holdOn } from '../rules/holds.ts';
import { isEmpty } from '../rules/loading.ts';
import { meleeWith } from '../rules/melee.ts';
import { canStand } from '../rules/movement.ts';
import { carried, isRanged, usualHits, weaponOf } from '../rules/weapons.ts';
import { UNARMED } from '../tables.ts';
import type { Command, Fighter, Weapon } from '../types.ts';
import { canStrike, gaitOf, likeliestFirst, type Opening, openingOn } from './approach.ts';
import { bestBombing } from './bombing.ts';
import { advance, betterSpot, type Moment } from './manoeuvres.ts';
import { prowessWith } from './size-up.ts';
import { enemiesOf, FRAY, knownTarget } from './targets.ts';

const marksOf = ({ state, view }: Moment): Standing[] => likeliestFirst(view, enemiesOf(state, view.self));

/** The last target while no move is needed, and else the likeliest who can be attacked. */
function findOpening(moment: Moment, weapon: Weapon): Opening | undefined {
  const { state, view } = moment;
  const known = knownTarget(state, view.self);
  const mark = known && found(view, known);
  if (mark && canStrike(view, mark, weapon)) return { mark, to: undefined };
  return openingOn(view, marksOf(moment), weapon, gaitOf(state, view.self));
}

/** An enemy with no position can be attacked from anywhere. */
function offTheBoard({ state, view: { self } }: Moment): Fighter | undefined {
  const known = knownTarget(state, self);
  if (known && !known.at) return known;
  return fairPick(
    FRAY,
    state,
    self,
    enemiesOf(state, self).filter(({ at }) => !at),
  );
}

/** What else they could take in hand. The hands that hold someone are not free for it. */
function sparesOf({ state, view: { self }, footing }: Moment): Weapon[] {
  if (holdBy(footing.holds, self)) return [];
  return carried(state, self).filter((spare) => spare.id !== footing.hand && !isEmpty(state, self, spare));
}

/** Taking out a bomb, throwing it and changing back cost this many turns of the weapon in hand. */
const TURNS_A_BOMB = 3;

/** A bomb that would do more harm than the turns that it takes. */
function bombWorthDrawing(moment: Moment, held: Weapon): Weapon | undefined {
  const { state, view } = moment;
  const { self } = view;
  if (self.tactics === 'reckless' || held.area) return undefined;
  if (!self.sheet.weapons.some((id) => weaponOf(state, id).area) || meleeWith(state, self).length > 0)
    return undefined;
  const forgone = TURNS_A_BOMB * prowessWith(state, self, held).damage * usualHits(held);
  return sparesOf(moment).find((spare) => {
    const { damage } = prowessWith(state, self, spare);
    return spare.area && damage > 0 && bestBombing(view, spare, Math.max(2, Math.ceil(forgone / damage)));
  });
}

/** With nobody to attack this turn: take out a gun if the way is long, and else close in. */
function bideTime(moment: Moment, weapon: Weapon): Command {
  const { view, turn, footing } = moment;
  const { self } = view;
  const by = self.id;
  if (holdBy(footing.holds, self)) return { do: 'release', by };
  if (holdOn(footing.holds, self)) return { do: 'escape', by };
  if (canStand(moment.state, self, turn)) return { do: 'stand', by };
  const marks = marksOf(moment);
  const step = advance(moment, marks);
  if (self.tactics === 'reckless') return step ?? { do: 'end-turn', by };
  const [nearest] = marks;
  const isLong =
    nearest && !isRanged(weapon) && (gapBetween(view, self, nearest) > 2 * RUN || (!step && !turn?.moved));
  const gun =
    isLong &&
    sparesOf(moment).find((spare) => isRanged(spare) && !spare.area && canStrike(view, nearest, spare));
  return gun ? { do: 'draw', by, weapon: gun.id } : (step ?? { do: 'full-defence', by });
}

/** Nobody bombs a friend or themselves: with no spot for it, they make do with something else. */
function bomb(moment: Moment, weapon: Weapon, opening: Opening | undefined): Command {
  const { view } = moment;
  const by = view.self.id;
  const here = bestBombing(view, weapon);
  if (here) return { do: 'attack', by, weapon: weapon.id, at: here.at };
  if (!opening) return bideTime(moment, weapon);
  const there = opening.to && bestBombing(viewFrom(view, opening.to), weapon);
  if (there) return { do: 'attack', by, weapon: weapon.id, at: there.at, to: opening.to };
  const spare = sparesOf(moment).find(({ area }) => !area);
  if (spare) return { do: 'draw', by, weapon: spare.id };
  const fists = weaponOf(moment.state, UNARMED.id);
  const blow = fists.area ? undefined : findOpening(moment, fists);
  return blow
    ? { do: 'attack', by, weapon: fists.id, target: blow.mark.id, to: blow.to }
    : bideTime(moment, fists);
}

/** Fits what they would `choose` with no board to where everyone stands. `anyone` is an enemy, who may be anywhere. */
export function decideOnBoard(
  moment: Moment,
  anyone: Fighter,
  choose: (target: Fighter) => Command,
): Command {
  const { state, view, footing } = moment;
  const { self } = view;
  const held = weaponOf(state, footing.hand);
  const first = findOpening(moment, held);
  const offBoard = first ? undefined : offTheBoard(moment);
  if (offBoard) return choose(offBoard);
  const target = first ? characterOf(state, first.mark.id) : anyone;
  const wish = choose(target);
  if (wish.do !== 'attack' && wish.do !== 'aim') return wish;

  const drawn = wish.do === 'attack' ? wish.weapon : undefined;
  const weapon = drawn === undefined ? held : weaponOf(state, drawn);
  const opening = weapon === held ? first : findOpening(moment, weapon);
  if (weapon.area) return bomb(moment, weapon, opening);
  const grenade = bombWorthDrawing(moment, weapon);
  if (grenade) return { do: 'draw', by: self.id, weapon: grenade.id };
  if (!opening) return bideTime(moment, weapon);

  const { mark } = opening;
  if (wish.do === 'aim' && !opening.to) return wish;
  const isChoosy = !opening.to && isRanged(weapon) && self.tactics !== 'reckless';
  const to = isChoosy ? betterSpot(moment, mark, weapon) : opening.to;
  if (wish.do === 'aim' || mark.id !== target.id)
    return { do: 'attack', by: self.id, target: mark.id, weapon: drawn, to };
  return to ? { ...wish, to } : wish;
}
