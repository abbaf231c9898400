import type { Host } from '../../../engine/host.ts';
import { findRow } from '../../../engine/rows.ts';
import type { CharacterId } from '../../../engine/state.ts';
import type { Character, State } from '../types.ts';
import { clearOfWater, followBoard } from './board-upkeep.ts';
import { joinChase } from './chase.ts';
import { seatNewcomers } from './initiative.ts';
import { endLapsedLinks, leaveRounds } from './links.ts';
import { runnerOf } from './pursuit.ts';
import { fightAfterCrash, hasCrash } from './round.ts';
import { isPresent } from './status.ts';

/** Drops every mention of those who are no longer in the cast. */
function forgetTheGone(state: State): void {
  const cast = new Set(state.cast.map(({ id }) => id));
  const isHere = (id: CharacterId): boolean => cast.has(id);
  const ifHere = (id: CharacterId | null): CharacterId | null => (id !== null && isHere(id) ? id : null);
  for (const { status } of state.cast) {
    status.lastTarget = ifHere(status.lastTarget);
    status.prey = ifHere(status.prey);
    if (status.failedCheck?.helpers) status.failedCheck.helpers = status.failedCheck.helpers.filter(isHere);
  }
  const { scene } = state;
  scene.current = ifHere(scene.current);
  for (const list of ['order', 'upcoming', 'interrupting'] as const) scene[list] = scene[list].filter(isHere);
  if (!scene.chase) return;
  scene.chase.runners = scene.chase.runners.filter(({ who }) => isHere(who));
  for (const runner of scene.chase.runners) runner.escaped = runner.escaped.filter(isHere);
  scene.chase.bonuses = scene.chase.bonuses.filter(
    ({ who, against }) => isHere(who) && ifHere(against) === against,
  );
}

function tidyWeapons(state: State, { sheet, status }: Character, isEdited: boolean): void {
  const exists = (id: string | null): boolean => findRow(state.tables.weapons, id) !== undefined;
  const isCarried = (id: string | null): boolean => id !== null && exists(id) && sheet.weapons.includes(id);
  const letGo = status.inHand === null && status.dropped.length > 0;
  status.dropped = status.dropped.filter(isCarried);
  status.unready = status.unready.filter(({ weapon }) => isCarried(weapon));
  if (!exists(status.lastWeapon)) status.lastWeapon = null;
  const stays = isEdited
    ? letGo || isCarried(status.inHand)
    : status.inHand === null || exists(status.inHand);
  if (stays) return;
  status.inHand = sheet.weapons.find((id) => exists(id) && !status.dropped.includes(id)) ?? null;
}

/**
 * Whoever has come into a fight or a chase gets a turn. In a chase they do as their side does, unless a crash has
 * made a fight of it.
 */
export function regroup(state: State, io: Host): void {
  if (hasCrash(state)) return fightAfterCrash(state, io);
  for (const character of state.scene.chase ? state.cast : []) {
    if (!isPresent(character) || character.status.carrier !== null || runnerOf(state, character)) continue;
    const mate = state.cast.find((other) => other.side === character.side && runnerOf(state, other));
    joinChase(state, character, (mate && runnerOf(state, mate)?.role) ?? 'pursuing');
  }
  seatNewcomers(state, io);
}

export function tidy(state: State, io: Host, edited?: CharacterId): void {
  const clear = clearOfWater(state);
  forgetTheGone(state);
  for (const character of state.cast) {
    const { status } = character;
    tidyWeapons(state, character, character.id === edited);
    if (!findRow(state.tables.skills, status.failedCheck?.skill) && !status.failedCheck?.attribute)
      status.failedCheck = null;
    // Someone who was archived in the middle of a fight comes back with its marks.
    if (state.scene.round === null && status.initiative !== null) leaveRounds(state, character);
  }
  endLapsedLinks(state);
  regroup(state, io);
  if (state.board) followBoard(state, clear, io);
}
