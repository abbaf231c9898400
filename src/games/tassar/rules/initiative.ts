import { makeDue } from '../../../engine/conditions/countdown.ts';
import { conditionParts, unseenIn } from '../../../engine/conditions/effects.ts';
import { D6 } from '../../../engine/dice.ts';
import { findCharacter } from '../../../engine/cast.ts';
import { enqueue } from '../../../engine/queue.ts';
import type { Host } from '../../../engine/host.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { part } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import type { Character, State } from '../types.ts';
import { chaseValue, takesPart } from './pursuit.ts';
import { carrierOf } from './status.ts';

const RULE = 'tassar/initiative';

const speedOf = (state: State, { sheet }: Character): number => derivedOf(state, sheet).checks.speed.total;

function rollFor(state: State, character: Character, io: Host): void {
  const { parts } = state.scene.chase
    ? chaseValue(state, character)
    : derivedOf(state, character.sheet).checks.speed;
  const roll = io.roll('initiative', character, D6);
  const rolled = parts.plus(part(RULE, 'part.die', roll.total));
  const sum = io.tally('initiative', character, rolled.plus(conditionParts(state, character, 'initiative')));
  character.status.initiative = sum.total;
  const unseen = unseenIn(character, sum);
  if (unseen !== 0) character.status.unseenInitiative = unseen;
  io.record?.({ key: 'event.initiative', rule: RULE, who: character.id, roll, sums: [sum] });
}

/** A place in a queue: by `score`, and then by `speed`. */
type Entrant = { readonly character: Character; readonly score: number; readonly speed: number };

const entrantOf = (state: State, character: Character): Entrant => ({
  character,
  score: character.status.initiative ?? 0,
  speed: speedOf(state, character),
});

const lead = (one: Entrant, other: Entrant): number => one.score - other.score || one.speed - other.speed;

const isAhead = (one: Entrant, other: Entrant): boolean => lead(one, other) > 0;

/** Adds a queue to the order. Those who are level roll a die each, as often as it takes. */
function seatQueue(order: CharacterId[], queue: readonly Entrant[], io: Host): void {
  for (let from = 0, to = 1; from < queue.length; from = to++) {
    const first = queue[from] as Entrant;
    while (to < queue.length && lead(first, queue[to] as Entrant) === 0) to++;
    if (to - from === 1) order.push(first.character.id);
    else
      rollOff(
        order,
        queue.slice(from, to).map(({ character }) => character),
        io,
      );
  }
}

function rollOff(order: CharacterId[], tied: readonly Character[], io: Host): void {
  const queue: Entrant[] = [];
  io.each(tied, (character) => {
    const roll = io.roll('tie', character, D6);
    io.record?.({ key: 'event.tie', rule: RULE, who: character.id, roll });
    enqueue(queue, { character, score: roll.total, speed: 0 }, isAhead);
  });
  // Odds may skip a roll that nothing depends on, and then there is no order to find.
  if (queue.length < tied.length) order.push(...tied.map(({ id }) => id));
  else seatQueue(order, queue, io);
}

/** tassar/passengers: in the air or in a chase, a passenger acts on the carrier's initiative. */
function ridesAlong(state: State, character: Character): boolean {
  const carrier = carrierOf(state, character);
  return carrier !== undefined && takesPart(state, carrier) && (carrier.status.flying || !!state.scene.chase);
}

function shareInitiative({ status }: Character, carrier: Character | undefined): void {
  status.initiative = carrier?.status.initiative ?? null;
  if (carrier?.status.unseenInitiative) status.unseenInitiative = carrier.status.unseenInitiative;
}

/** The slowest is seated first, so that each quicker one goes in ahead, next to the carrier. */
function seatPassengers(state: State, order: CharacterId[], passengers: Character[]): void {
  for (const passenger of passengers.reverse().sort((a, b) => speedOf(state, a) - speedOf(state, b))) {
    const carrier = carrierOf(state, passenger);
    shareInitiative(passenger, carrier);
    order.splice(carrier ? order.indexOf(carrier.id) + 1 : 0, 0, passenger.id);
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
  io.each(rolling, (character) => rollFor(state, character, io));
  const queue: Entrant[] = [];
  for (const character of rolling) enqueue(queue, entrantOf(state, character), isAhead);
  const order: CharacterId[] = [];
  seatQueue(order, queue, io);
  if (passengers.length > 0) seatPassengers(state, order, passengers);
  return order;
}

/**
 * Gives a place in this round to whoever has none. One whose place has already gone by acts next, and a tie goes
 * to those who were there first.
 */
export function seatNewcomers(state: State, io: Host): void {
  const { scene } = state;
  const isOver = scene.current === null && scene.upcoming.length === 0 && scene.waiting.length === 0;
  if (isOver) return;
  const newcomers = state.cast.filter((each) => takesPart(state, each) && !scene.order.includes(each.id));
  const rolling = newcomers.filter((each) => !ridesAlong(state, each));
  io.each(rolling, (newcomer) => rollFor(state, newcomer, io));
  for (const newcomer of newcomers) {
    makeDue(newcomer);
    if (!rolling.includes(newcomer)) shareInitiative(newcomer, carrierOf(state, newcomer));
    const next = scene.upcoming.find((id) => {
      const other = findCharacter(state, id);
      return (
        other &&
        !scene.interrupting.includes(id) &&
        isAhead(entrantOf(state, newcomer), entrantOf(state, other))
      );
    });
    for (const list of [scene.order, scene.upcoming]) {
      list.splice(next === undefined ? list.length : list.indexOf(next), 0, newcomer.id);
    }
  }
}
