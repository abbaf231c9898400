import { D6 } from '../../../engine/dice.ts';
import { findCharacter } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { part } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import { NO_PARTS, plus } from '../parts.ts';
import type { Character, State } from '../types.ts';
import { chaseValue, takesPart } from './pursuit.ts';
import { carrierOf } from './status.ts';

const RULE = 'tassar/initiative';

/** By the face rolled. */
const DIE_PARTS = Array.from({ length: 7 }, (_, face) => [part(RULE, 'part.die', face)]);

/** Higher ranks act first. */
type Entry = { readonly character: Character; rank: number };

const speedOf = (state: State, { sheet }: Character): number => derivedOf(state, sheet).checks.speed.total;

/** Initiative decides, and then speed. */
const rankOf = (state: State, character: Character): number =>
  (character.status.initiative ?? 0) * 1000 + speedOf(state, character);

function rollFor(state: State, character: Character, io: Host): void {
  const { parts } = state.scene.chase
    ? chaseValue(state, character)
    : derivedOf(state, character.sheet).checks.speed;
  const roll = io.roll('initiative', character, D6);
  const sum = io.tally('initiative', character, plus(parts, DIE_PARTS[roll.total] ?? NO_PARTS));
  character.status.initiative = sum.total;
  io.record?.({ key: 'event.initiative', rule: RULE, who: character.id, roll, sums: [sum] });
}

/** An insertion sort, which for a table's worth of fighters is several times quicker than the built-in one. */
function insert(entries: Entry[], entry: Entry): void {
  let at = entries.length;
  for (let before; at > 0 && (before = entries[at - 1]) && before.rank < entry.rank; at--)
    entries[at] = before;
  entries[at] = entry;
}

/** Appends the entries to `order`, highest first. Those who are level roll a die each, as often as it takes. */
function appendInOrder(order: CharacterId[], entries: readonly Entry[], io: Host): void {
  for (let from = 0, first; (first = entries[from]);) {
    let to = from + 1;
    while (entries[to]?.rank === first.rank) to++;
    if (to === from + 1) order.push(first.character.id);
    else appendInOrder(order, rollOff(entries.slice(from, to), io), io);
    from = to;
  }
}

function rollOff(tied: readonly Entry[], io: Host): Entry[] {
  const entries: Entry[] = [];
  const characters = tied.map(({ character }) => character);
  io.each(characters, (character) => {
    const roll = io.roll('tie', character, D6);
    io.record?.({ key: 'event.tie', rule: RULE, who: character.id, roll });
    insert(entries, { character, rank: roll.total });
  });
  return entries;
}

/** tassar/passengers: in the air or in a chase, a passenger acts on the carrier's initiative. */
function ridesAlong(state: State, character: Character): boolean {
  const carrier = carrierOf(state, character);
  return carrier !== undefined && takesPart(state, carrier) && (carrier.status.flying || !!state.scene.chase);
}

/** The slowest is seated first, so that each quicker one goes in ahead, next to the carrier. */
function seatPassengers(state: State, order: CharacterId[], passengers: Character[]): void {
  for (const { id, status } of passengers.reverse().sort((a, b) => speedOf(state, a) - speedOf(state, b))) {
    const carrier = findCharacter(state, status.carrier);
    status.initiative = carrier?.status.initiative ?? null;
    order.splice(carrier ? order.indexOf(carrier.id) + 1 : 0, 0, id);
  }
}

/** tassar/initiative: the order of a new round. */
export function rollInitiative(state: State, io: Host): CharacterId[] {
  const rolling: Character[] = [];
  const passengers: Character[] = [];
  for (const character of state.cast) {
    if (!takesPart(state, character)) continue;
    if (ridesAlong(state, character)) passengers.push(character);
    else rolling.push(character);
  }
  const order: CharacterId[] = [];
  const entries: Entry[] = [];
  io.each(rolling, (character) => {
    rollFor(state, character, io);
    insert(entries, { character, rank: rankOf(state, character) });
  });
  appendInOrder(order, entries, io);
  if (passengers.length > 0) seatPassengers(state, order, passengers);
  return order;
}

/**
 * Gives a place in this round to whoever has none. One whose place has already gone by acts next, and a tie goes
 * to those who were there first.
 */
export function seatNewcomers(state: State, io: Host): void {
  const { scene } = state;
  if (scene.current === null && scene.upcoming.length === 0) return;
  const newcomers = state.cast.filter((each) => takesPart(state, each) && !scene.order.includes(each.id));
  io.each(newcomers, (newcomer) => rollFor(state, newcomer, io));
  for (const newcomer of newcomers) {
    const next = scene.upcoming.find((id) => {
      const other = findCharacter(state, id);
      return other && !scene.interrupting.includes(id) && rankOf(state, other) < rankOf(state, newcomer);
    });
    for (const list of [scene.order, scene.upcoming]) {
      list.splice(next === undefined ? list.length : list.indexOf(next), 0, newcomer.id);
    }
  }
}
