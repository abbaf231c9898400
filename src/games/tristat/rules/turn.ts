import { characterOf } from '../../../engine/cast.ts';
import { makeDue } from '../../../engine/conditions/countdown.ts';
import { barIfHelpless } from '../../../engine/conditions/effects.ts';
import { copy } from '../../../engine/fork.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Campaign, Fight, Fighter, Footing, Turn } from '../types.ts';
import { barIfUnable, canAct } from './ability.ts';
import { tickShock } from './shock.ts';
import { isShocked } from './status.ts';
import { beginTie, tiedOf } from './tie.ts';
import { inHand } from './weapons.ts';

export function turnOf({ scene }: Campaign, who: Fighter): Turn | undefined {
  if (scene.fight) for (const turn of scene.fight.turns) if (turn.who === who.id) return turn;
  return undefined;
}

export const isAnyoneUp = ({ turns }: Fight): boolean => turns.some(({ waiting }) => !waiting);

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
  if (turn?.footing?.shocked === false) return;
  const tied = tiedOf(state, who);
  if (tied && turn?.footing) tied.shockTicks = true;
  else tickShock(state, who, io);
}

/** From its first action on, nothing that happens in a tie touches the others' actions in it. */
function getUnderway(state: Campaign, fight: Fight): void {
  fight.underway = true;
  const turns = fight.turns.filter(({ waiting }) => !waiting);
  if (turns.length < 2) return;
  const members = turns.map((turn) => {
    const who = characterOf(state, turn.who);
    turn.footing = { ...footingNow(state, who), holds: copy(state.scene.holds) };
    return who;
  });
  beginTie(state, fight, members);
}

function barNoTurn(who: Fighter, io: Host): void {
  io.bar('tristat/initiative', say('bar.not-your-turn', { who: nameOf(who) }));
}

/** Checks that someone may do something now. There is no turn outside a fight, or when the GM forces it. */
export function claimTurn(state: Campaign, who: Fighter, io: Host): Turn | undefined {
  const { fight } = state.scene;
  const turn = turnOf(state, who);
  if (!canAct(state, who)) barIfUnable(state, who, io);
  barIfHelpless(state, who, io);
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
  const turn = turnOf(state, who);
  if (fight && !turn) barNoTurn(who, io);
  // Doing nothing is a tied action only for someone whose shock it counts down. A hidden one's would show in the tie.
  if (fight && turn?.waiting === false && !fight.underway && isShocked(who) && !who.hidden)
    getUnderway(state, fight);
  io.record?.({
    key: fight ? 'event.ends-turn' : 'event.lets-round-pass',
    who: who.id,
    rule: 'tristat/turn',
  });
  if (fight) finishTurn(state, who, io);
  else sitOutTurn(state, who, io);
}

/** A round goes by for someone, outside a fight. */
export function sitOutTurn(state: Campaign, who: Fighter, io: Host): void {
  beginTurn(who);
  makeDue(who);
  finishTurn(state, who, io);
}
