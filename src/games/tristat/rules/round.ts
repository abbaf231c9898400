import { makeRoom } from '../../../engine/board/placing.ts';
import { characterOf, spansSides } from '../../../engine/cast.ts';
import { countDown, finishRound, makeDue } from '../../../engine/conditions/countdown.ts';
import { tellLoss, turnTakenBy } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { listOf, words } from '../../../engine/text.ts';
import type { Campaign, Fight, Fighter } from '../types.ts';
import { canRoll, hasTiedAction } from './ability.ts';
import { settleCloseness } from './board/closeness.ts';
import { boardRules } from './board/view.ts';
import { conditions } from './conditions.ts';
import { endForTheFallen, endTie, endWithTheFight, forgetMisses } from './endings.ts';
import { rollInitiative } from './initiative.ts';
import { isAbsent, isDown, isPresent } from './status.ts';
import { beginTurn, finishTurn, isAnyoneUp, turnRound } from './turn.ts';

function beginRound(state: Campaign, round: number, io: Host): void {
  const fight: Fight = { round, slots: [], absent: [], turns: [], underway: false, tie: null };
  state.scene.fight = fight;
  forgetMisses(state);
  const able: Fighter[] = [];
  for (const who of state.cast) {
    if (!isPresent(state, who)) {
      fight.absent.push(who.id);
      who.status.combat.fumbled = false;
    } else able.push(who);
  }
  io.aftermath(() => io.each(able, (who) => void rollInitiative(state, fight, who, io)));
  for (const who of state.cast) {
    turnRound(who);
    makeDue(who);
  }
}

function loseTurn(state: Campaign, who: Fighter, io: Host): void {
  const { combat } = who.status;
  const cause = !combat.fumbled && canRoll(state, who) && turnTakenBy(state, who);
  if (cause) tellLoss(who, 'turn', cause, io);
  else if (!isDown(state, who)) {
    const [key, rule] = combat.fumbled
      ? (['event.turn-lost.fumble', 'tristat/attack-fumble'] as const)
      : (['event.turn-lost.shock', 'tristat/shock'] as const);
    io.record?.({ key, who: who.id, rule });
  }
  combat.fumbled = false;
  finishTurn(state, who, io);
}

const isHelpless = (state: Campaign, who: Fighter): boolean =>
  !canRoll(state, who) || turnTakenBy(state, who) !== undefined;

export const losesNextTurn = (state: Campaign, who: Fighter): boolean =>
  who.status.combat.fumbled || isHelpless(state, who) || isAbsent(state, who);

export function openTurn(state: Campaign, fight: Fight, who: Fighter, waiting: boolean, io: Host): void {
  beginTurn(who);
  if (isAbsent(state, who)) who.status.combat.fumbled = false;
  else if (losesNextTurn(state, who)) loseTurn(state, who, io);
  else fight.turns.push({ who: who.id, waiting, acted: false, moved: null, footing: null });
}

/** Returns whether there was one left. */
function beginNextSlot(state: Campaign, fight: Fight, io: Host): boolean {
  for (const slot of fight.slots) {
    if (slot.begun) continue;
    slot.begun = true;
    for (const id of slot.who) openTurn(state, fight, characterOf(state, id), false, io);
    return true;
  }
  return false;
}

/** Someone who falls in a tie is in the fight until their own action in it is done. */
const isInTheFight = (state: Campaign, who: Fighter): boolean =>
  isPresent(state, who) || hasTiedAction(state, who);

const isContested = (state: Campaign): boolean => spansSides(state, isInTheFight);

/** morale/withdrawal: those who fled or gave up are in a new fight only if there is nobody else to fight. */
function recallEveryone(state: Campaign, io: Host): void {
  const away = state.cast.filter(({ status }) => status.absent);
  for (const { status } of away) status.absent = null;
  makeRoom(boardRules, state, away, io);
}

export function startFight(state: Campaign, io: Host): void {
  if (state.scene.fight) refuse('refusal.already-fighting');
  if (!isContested(state)) recallEveryone(state, io);
  if (!isContested(state)) refuse('refusal.two-sides');
  io.record?.({ key: 'event.fight-starts', rule: 'tristat/initiative', tone: 'heading' });
  beginRound(state, 1, io);
}

export function nextRound(state: Campaign, io: Host): void {
  const fight = state.scene.fight ?? refuse('refusal.no-fight');
  if (isAnyoneUp(fight)) io.bar('tristat/wait', 'bar.round-not-over');
  const round = fight.round + 1;
  io.record?.({ key: 'event.round', values: { round }, rule: 'tristat/initiative', tone: 'heading' });
  // Turns that nobody took still run everyone's clocks.
  do {
    while (fight.turns[0]) finishTurn(state, characterOf(state, fight.turns[0].who), io);
    endTie(state, io);
  } while (beginNextSlot(state, fight, io));
  if (finishRound(conditions, state, io) && !isContested(state)) return decideFight(state, io);
  beginRound(state, round, io);
}

export function endFight(state: Campaign, io: Host): void {
  if (!state.scene.fight) refuse('refusal.no-fight');
  io.record?.({ key: 'event.fight-ends', tone: 'heading' });
  endWithTheFight(state, io);
}

export function decideFight(state: Campaign, io: Host): void {
  if (io.record) {
    const standing = state.cast.filter((who) => !who.hidden && isPresent(state, who));
    const names = listOf(standing.map(({ name }) => words(name)));
    const key = standing.length > 0 ? 'event.fight-decided' : 'event.fight-ends';
    io.record({ key, values: { names }, tone: 'heading' });
  }
  endWithTheFight(state, io);
  settleCloseness(state, io);
}

/** condition/duration. Returns whether anything was counted. */
function countTurns(state: Campaign, io: Host): boolean {
  if (!countDown(conditions, state, io)) return false;
  endForTheFallen(state, io);
  return true;
}

/** Ends what has lost its reason, and passes the turn on to the next who can take it. */
export function settle(state: Campaign, io: Host): void {
  const { fight } = state.scene;
  endForTheFallen(state, io);
  if (!fight) {
    countTurns(state, io);
    for (const { status } of state.cast) {
      Object.assign(status.combat, { defences: 0, nimble: false, subdued: false, fumbled: false });
    }
    return settleCloseness(state, io);
  }
  for (let at = fight.turns.length - 1; at >= 0; at--) {
    const turn = fight.turns[at];
    const who = turn?.footing === null && characterOf(state, turn.who);
    if (who && isHelpless(state, who)) loseTurn(state, who, io);
  }
  if (!isAnyoneUp(fight)) endTie(state, io);
  if (countTurns(state, io)) return settle(state, io);
  settleCloseness(state, io);
  if (!isContested(state)) return decideFight(state, io);
  while (!isAnyoneUp(fight)) {
    fight.underway = false;
    if (!beginNextSlot(state, fight, io)) return;
    if (!isAnyoneUp(fight) && countTurns(state, io)) return settle(state, io);
  }
}
