import { findCharacter } from '../../../engine/cast.ts';
import { makeDue } from '../../../engine/conditions/countdown.ts';
import type { Host } from '../../../engine/host.ts';
import { findRow } from '../../../engine/rows.ts';
import type { CharacterId } from '../../../engine/state.ts';
import type { Campaign, Fight, Fighter, Hold } from '../types.ts';
import { breakStretchedHolds } from './board/closeness.ts';
import { forgetMisses } from './endings.ts';
import { rollInitiative } from './initiative.ts';
import { forgetBrokenPairs } from './melee.ts';
import { openTurn } from './round.ts';
import { isPresent } from './status.ts';
import { tiedOf } from './tie.ts';
import { copiesOf, droppedBy, inHand, isArmed, setDropped } from './weapons.ts';

/** Drops every mention of anyone who isn't in the cast. */
function forgetTheGone(state: Campaign): void {
  const { scene } = state;
  const isHere = (id: CharacterId | null): boolean => findCharacter(state, id) !== undefined;
  const joinsTwo = ({ holder, held }: Hold): boolean => isHere(holder) && isHere(held);
  for (const who of state.cast) {
    const { combat } = who.status;
    for (const field of ['aimAt', 'lastTarget'] as const) if (!isHere(combat[field])) combat[field] = null;
    forgetBrokenPairs(state, who);
  }
  scene.holds = scene.holds.filter(joinsTwo);
  forgetMisses(
    state,
    ({ thrower, weapon }) => !state.board || !isHere(thrower) || !findRow(state.tables.weapons, weapon),
  );

  const { fight } = scene;
  if (!fight) return;
  for (const slot of fight.slots) slot.who = slot.who.filter(isHere);
  fight.slots = fight.slots.filter(({ who }) => who.length > 0);
  fight.absent = fight.absent.filter(isHere);
  fight.turns = fight.turns.filter(({ who }) => isHere(who));
  for (const { footing } of fight.turns) if (footing) footing.holds = footing.holds.filter(joinsTwo);

  const { tie } = fight;
  if (!tie) return;
  tie.members = tie.members.filter(({ who }) => isHere(who));
  for (const member of tie.members) member.struck &&= member.struck.filter(isHere);
  tie.holds = tie.holds.filter(joinsTwo);
  tie.hurt = tie.hurt.filter(isHere);
}

function forgetLostWeapons(state: Campaign, who: Fighter): void {
  const { status } = who;
  const has = (id: string, copies = 1): boolean =>
    copiesOf(who, id) >= copies && findRow(state.tables.weapons, id) !== undefined;
  if (isArmed(status.hand) && !has(status.hand)) status.hand = null;
  const copies = status.offHand === inHand(state, who).id ? 2 : 1;
  if (status.offHand !== null && !has(status.offHand, copies)) status.offHand = null;
  setDropped(
    who,
    droppedBy(who).filter((id) => has(id)),
  );
  const tied = tiedOf(state, who);
  if (tied) tied.lost &&= tied.lost.filter((id) => has(id));
}

/** A newcomer whose initiative has gone by may act at any gap, like someone who waited. */
function seat(state: Campaign, fight: Fight, who: Fighter, io: Host): void {
  if (!isPresent(state, who)) return void fight.absent.push(who.id);
  makeDue(who);
  if (rollInitiative(state, fight, who, io).begun) openTurn(state, fight, who, true, io);
}

export function tidy(state: Campaign, io: Host): void {
  forgetTheGone(state);
  for (const who of state.cast) forgetLostWeapons(state, who);
  breakStretchedHolds(state, io);

  const { fight } = state.scene;
  if (!fight) return;
  const seated = new Set([...fight.absent, ...fight.slots.flatMap(({ who }) => who)]);
  const newcomers = state.cast.filter(({ id }) => !seated.has(id));
  io.each(newcomers, (who) => seat(state, fight, who, io));
}
