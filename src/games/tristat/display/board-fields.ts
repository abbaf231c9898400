import type { Point } from '../../../engine/board/types.ts';
import { EXTRA } from '../../../engine/form-parts.ts';
import type { Form } from '../../../engine/form.ts';
import { rowName } from '../../../engine/text.ts';
import { found, type View, viewFrom, viewOf } from '../rules/board/view.ts';
import { isEmpty } from '../rules/loading.ts';
import { footingOf } from '../rules/turn.ts';
import { canFastDraw, carried } from '../rules/weapons.ts';
import { canStrike, gaitOf, likeliestFirst, openingOn, spotToStrike } from '../tactics/approach.ts';
import { bestBombing } from '../tactics/bombing.ts';
import { knownTarget } from '../tactics/targets.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';

// What a form suggests on a board. None of it is measured into the command: the rules do that.

/** Someone who can be attacked this turn: the last target if no move is needed, and else the nearest. */
export function likelyOnBoard(
  state: Campaign,
  who: Fighter,
  among: readonly Fighter[],
  weapon: Weapon,
): Fighter | undefined {
  const view = viewOf(state, who);
  if (!view) return undefined;
  const known = knownTarget(state, who);
  const marks = likeliestFirst(view, among).sort(
    (a, b) => Number(b.id === known?.id) - Number(a.id === known?.id),
  );
  const opening = openingOn(view, marks, weapon, gaitOf(state, who));
  return opening?.mark ?? among.find(({ at }) => !at) ?? marks[0];
}

/** The move that it takes to use a weapon, or the hands, on someone. */
export function neededMove(
  state: Campaign,
  who: Fighter,
  target: Fighter,
  weapon: Weapon,
): Point | undefined {
  const view = viewOf(state, who);
  const mark = view && found(view, target);
  if (!mark || target === who || canStrike(view, mark, weapon)) return undefined;
  return spotToStrike(view, mark, weapon, gaitOf(state, who));
}

/** The move that it takes for an area attack to have a spot that spares one's own side. */
export function neededToBomb(
  state: Campaign,
  view: View,
  enemies: readonly Fighter[],
  weapon: Weapon,
): Point | undefined {
  if (bestBombing(view, weapon)) return undefined;
  const to = openingOn(view, likeliestFirst(view, enemies), weapon, gaitOf(state, view.self))?.to;
  return to && bestBombing(viewFrom(view, to), weapon) ? to : undefined;
}

/** An area weapon that has to be taken out before it can be thrown, which on a board is worth suggesting. */
export function spareBomb(state: Campaign, who: Fighter): Weapon | undefined {
  const { hand, offHand } = footingOf(state, who);
  const isSpare = (weapon: Weapon): boolean =>
    weapon.id !== hand && weapon.id !== offHand && !isEmpty(state, who, weapon) && !canFastDraw(who, weapon);
  return viewOf(state, who) && carried(state, who).find((weapon) => weapon.area && isSpare(weapon));
}

/** No row can have this id. */
const AS_MEASURED = '';

export function askCover(form: Form, { tables }: Campaign): string | undefined {
  const rows = tables.cover.map((row) => ({ id: row.id, label: rowName('cover', row) }));
  const cover = form.one(
    'cover',
    'ask.cover',
    [{ id: AS_MEASURED, label: 'ask.as-measured' }, ...rows],
    EXTRA,
  );
  return cover === AS_MEASURED ? undefined : cover;
}
