import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { part, Parts } from '../../../engine/sum.ts';
import { nameOf, say } from '../../../engine/text.ts';
import { skillParts } from '../skills.ts';
import { statsOf } from '../stats.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, CommandOf, Fighter } from '../types.ts';
import { canRoll } from './ability.ts';
import type { Action } from './action.ts';
import { letGo } from './holds.ts';
import { comeToBlows } from './melee.ts';
import { bearerParts, chosenParts, namedParts, onRoll, rollUnder, SHOCKED, told } from './roll.ts';
import { isShocked } from './status.ts';
import { WRESTLING } from './wrestling.ts';

const RULE = 'tristat/escape';
const PINNED = onRoll('tristat/pin', 'part.pinned', 3);

const struggleParts = (state: Campaign, who: Fighter, shocked: boolean): Parts =>
  Parts.from(part('tristat/stats', 'field.body', statsOf(state, who).wrestlingBody))
    .plus(skillParts(state, who, UNARMED.skill, WRESTLING))
    .plus(shocked && SHOCKED)
    .plus(bearerParts(state, who, 'checks'));

/** Returns the margin. */
function struggle(purpose: 'escape' | 'hold', who: Fighter, parts: Parts, io: Host): number {
  const check = rollUnder(purpose, who, parts, io);
  io.record?.(told('event.roll', RULE, check));
  return check.margin;
}

/** Both roll Body, and the margins are compared even when both fail. */
export function escape(action: Action, orders: CommandOf<'escape'>): boolean {
  const { state, io, actor, footing } = action;
  const hold =
    footing.holds.find(({ holder, held }) => held === actor.id && (orders.holder ?? holder) === holder) ??
    refuse(say('refusal.not-held', { who: nameOf(actor) }), RULE);
  const holder = characterOf(state, hold.holder);
  const ownParts = struggleParts(state, actor, footing.shocked)
    .plus(hold.pinned && PINNED)
    .plus(chosenParts(actor, orders));
  const holderParts = struggleParts(state, holder, isShocked(holder)).plus(
    namedParts(orders.holderModifiers),
  );

  const pair = { who: actor.id, target: holder.id, rule: RULE } as const;
  io.record?.({ key: 'event.escape', ...pair });
  comeToBlows(state, actor, holder);
  // A holder who has fallen in this tie puts up no struggle.
  const lead = canRoll(state, holder)
    ? struggle('escape', actor, ownParts, io) - struggle('hold', holder, holderParts, io)
    : 1;

  if (lead < 0) {
    actor.status.combat.subdued = true;
    io.record?.({ key: 'event.escape.lost', ...pair, tone: 'failure' });
    return false;
  }
  letGo(state, footing, hold);
  action.spent = lead === 0;
  io.record?.({ key: action.spent ? 'event.escape.tied' : 'event.escape.won', ...pair, tone: 'success' });
  return true;
}
