import { D6 } from '../../../engine/dice.ts';
import { findCharacter } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { part } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import { plus } from '../parts.ts';
import type { Character, State } from '../types.ts';
import { chaseValue, takesPart } from './pursuit.ts';
import { carrierOf } from './status.ts';

const RULE = 'tassar/initiative';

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
  const sum = io.tally('initiative', character, plus(parts, [part(RULE, 'part.die', roll.total)]));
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
function appendInOrder(order: Character[], entries: readonly Entry[], io: Host): void {
  for (let from = 0, first; (first = entries[from]);) {
    let to = from + 1;
    while (entries[to]?.rank === first.rank) to++;
    if (to === from + 1) order.push(first.character);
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

/** tassar/initiative: the order of a new round. */
export function rollInitiative(state: State, io: Host): CharacterId[] {
  const rolling: Character[] = [];
  const passengers: Character[] = [];
  for (const character of state.cast) {
    if (takesPart(state, character)) (ridesAlong(state, character) ? passengers : rolling).push(character);
  }
  const entries: Entry[] = [];
  io.each(rolling, (character) => {
    rollFor(state, character, io);
    insert(entries, { character, rank: rankOf(state, character) });
  });
  const order: Character[] = [];
  appendInOrder(order, entries, io);

  // The slowest is seated first, so that each quicker one goes in ahead, next to the carrier.
  for (const passenger of passengers.reverse().sort((a, b) => speedOf(state, a) - speedOf(state, b))) {
    const at = order.findIndex(({ id }) => id === passenger.status.carrier);
    passenger.status.initiative = order[at]?.status.initiative ?? null;
    order.splice(at + 1, 0, passenger);
  }
  return order.map(({ id }) => id);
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
