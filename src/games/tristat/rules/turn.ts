import { characterOf } from '../../../engine/cast.ts';
import { copy } from '../../../engine/fork.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Campaign, Fight, Fighter, Footing, Turn } from '../types.ts';
import { tickShock } from './shock.ts';
import { isDown, isIncapacitated, isShocked } from './status.ts';
import { inHand } from './weapons.ts';

export function turnOf({ scene }: Campaign, who: Fighter): Turn | undefined {
  if (scene.fight) for (const turn of scene.fight.turns) if (turn.who === who.id) return turn;
  return undefined;
}

export const footingNow = (state: Campaign, who: Fighter): Footing => ({
  hand: inHand(state, who).id,
  offHand: who.status.offHand,
  shocked: isShocked(who),
  prone: who.status.prone,
  holds: state.scene.holds,
});

/** How things stand for someone's own action: as now, or in a tie as when it began. */
export const footingOf = (state: Campaign, who: Fighter): Footing =>
  turnOf(state, who)?.footing ?? footingNow(state, who);

/** Lying down or getting up by their own choice, or the GM's, counts even in a tie. */
export function setProne(state: Campaign, who: Fighter, prone: boolean): void {
  who.status.prone = prone;
  footingOf(state, who).prone = prone;
}

/** The clocks that move on when a round does. */
export function turnRound({ status: { combat } }: Fighter): void {
  combat.defences = 0;
  combat.nimble = false;
  combat.subdued = false;
  combat.shaky = combat.shakyNext;
  combat.shakyNext = null;
}

/** What lasts "until my next turn" ends here, when the initiative first comes up. */
export function beginTurn({ status }: Fighter): void {
  status.combat.stance = null;
}

/** Shock that struck during a tie hasn't cost that turn anything, so the turn doesn't count against it. */
export function finishTurn(state: Campaign, who: Fighter, io: Host): void {
  const { fight } = state.scene;
  const { combat } = who.status;
  const turn = turnOf(state, who);
  if (turn) fight?.turns.splice(fight.turns.indexOf(turn), 1);
  if (combat.stance !== 'aim') combat.aimAt = null;
  if (turn?.footing?.shocked !== false) tickShock(who, io);
}

/** From its first action on, nothing that happens in a tie touches the others' actions in it. */
function getUnderway(state: Campaign, fight: Fight): void {
  fight.underway = true;
  let tied = 0;
  for (const turn of fight.turns) if (!turn.waiting) tied++;
  if (tied < 2) return;
  for (const turn of fight.turns) {
    if (turn.waiting) continue;
    turn.footing = footingNow(state, characterOf(state, turn.who));
    turn.footing.holds = copy(turn.footing.holds);
  }
}

function barNoTurn(who: Fighter, io: Host): void {
  io.bar('tristat/initiative', say('bar.not-your-turn', { who: nameOf(who) }));
}

/** Checks that someone may do something now. There is no turn outside a fight, or when the GM forces it. */
export function claimTurn(state: Campaign, who: Fighter, io: Host): Turn | undefined {
  const { fight } = state.scene;
  const turn = turnOf(state, who);
  if (!turn?.footing) {
    if (isDown(state, who)) io.bar('tristat/hit-points', say('bar.down', { who: nameOf(who) }));
    else if (isIncapacitated(who)) io.bar('tristat/shock', say('bar.incapacitated', { who: nameOf(who) }));
  }
  if (!fight) return undefined;
  if (!turn) barNoTurn(who, io);
  else if (turn.waiting && fight.underway) io.bar('tristat/wait', 'bar.no-gap');
  else if (!turn.waiting && !fight.underway) getUnderway(state, fight);
  return turn;
}

export function wait(state: Campaign, who: Fighter, io: Host): void {
  const turn = turnOf(state, who);
  if (!turn || turn.waiting) refuse(say('bar.not-your-turn', { who: nameOf(who) }), 'tristat/wait');
  if (turn.acted) io.bar('tristat/turn', say('bar.acted', { who: nameOf(who) }));
  turn.waiting = true;
  turn.footing = null;
  io.record?.({ key: 'event.waits', who: who.id, rule: 'tristat/wait' });
}

/** Outside a fight this lets a round go by for one character, which is how shock wears off there. */
export function endTurn(state: Campaign, who: Fighter, io: Host): void {
  const { fight } = state.scene;
  if (fight && !turnOf(state, who)) barNoTurn(who, io);
  io.record?.({
    key: fight ? 'event.ends-turn' : 'event.lets-round-pass',
    who: who.id,
    rule: 'tristat/turn',
  });
  if (!fight) beginTurn(who);
  finishTurn(state, who, io);
}
