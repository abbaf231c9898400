import type { Host } from '../host.ts';
import { barIf, type Obstacle } from '../obstacle.ts';
import { isStandIn } from '../rows.ts';
import { type Character, isHero, type State } from '../state.ts';
import { NO_PARTS, type Operation, type Part, type Parts, type Sum, withoutUnseen } from '../sum.ts';
import { nameOf, say } from '../text.ts';
import { type Borne, conditionName, inForce, isAffected } from './borne.ts';
import type { Ban, RollKind } from './terms.ts';

export const EFFECTS = 'condition/effects';

type Bearer = Pick<Character, 'id' | 'status'>;
type WithTables = Pick<State, 'tables'>;
type Figure = RollKind | 'protection';

function partOf({ row, secret }: Borne, column: Figure, amount: number, operation: Operation): Part {
  const part: Part = { rule: EFFECTS, label: conditionName(row), amount, operation };
  return { ...part, ...(isStandIn(row, column) && { standIn: true }), ...(secret && { unseen: true }) };
}

function partsFor(state: WithTables, who: Bearer, column: Figure, operation: Operation, sign: 1 | -1): Parts {
  let parts = NO_PARTS;
  for (const each of inForce(state, who)) {
    const amount = each.row[column];
    if (amount !== 0) parts = parts.plus(partOf(each, column, sign * amount, operation));
  }
  return parts;
}

/** condition/effects: one part for each condition that modifies this kind of roll. */
export const conditionParts = (
  state: WithTables,
  who: Bearer,
  kind: RollKind,
  operation: Operation = 'add',
): Parts => (isAffected(who) ? partsFor(state, who, kind, operation, 1) : NO_PARTS);

/** condition/secret: how much of a hero's sum their player doesn't know of. */
export const unseenIn = (who: Pick<Character, 'side' | 'status'>, sum: Sum): number =>
  who.status.secretConditions && isHero(who) ? sum.total - withoutUnseen(sum).total : 0;

/** What comes off damage wherever armour counts. */
export const protectionParts = (state: WithTables, who: Bearer): Parts =>
  isAffected(who) ? partsFor(state, who, 'protection', 'add', -1) : NO_PARTS;

// Apart from `banOn`, which would otherwise make room for the closure at every call.
const firstBan = (borne: readonly Borne[], ban: Ban): Borne | undefined =>
  borne.find(({ row, effect }) => row[ban] && (ban === 'noDefence' || effect.phase !== 'next-turn'));

/** The condition that takes this from them now, an open one before a secret one. */
export function banOn(state: WithTables, who: Bearer, ban: Ban): Borne | undefined {
  return isAffected(who) ? firstBan(inForce(state, who), ban) : undefined;
}

export const forbids = (state: WithTables, who: Bearer, ban: Ban): boolean =>
  banOn(state, who, ban) !== undefined;

/** Why they can't. Players may read it, so it doesn't name a secret condition. */
export function conditionObstacle(state: WithTables, who: Bearer, ban: Ban): Obstacle | undefined {
  const found = banOn(state, who, ban);
  if (!found) return undefined;
  const reason = found.secret
    ? say(`bar.${ban}.unnamed`, { who: nameOf(who) })
    : say(`bar.${ban}`, { who: nameOf(who), condition: conditionName(found.row) });
  return { rule: EFFECTS, reason };
}

export function barIfForbidden(state: WithTables, who: Bearer, ban: Ban, io: Host): void {
  if (isAffected(who)) barIf(io, conditionObstacle(state, who, ban));
}

/** Logs what a condition has cost them. */
export function tellLoss(who: Bearer, what: 'turn' | 'defence', { row, secret }: Borne, io: Host): void {
  const line = { who: who.id, rule: EFFECTS } as const;
  if (secret) io.record?.({ ...line, key: `event.condition.no-${what}.unnamed` });
  else io.record?.({ ...line, key: `event.condition.no-${what}`, values: { condition: conditionName(row) } });
}

/** What leaves them nothing to do with a turn. `canMove` is false where no turn has a move. */
export function turnTakenBy(state: WithTables, who: Bearer, canMove = true): Borne | undefined {
  const cause = banOn(state, who, 'noAction');
  return cause && (!canMove || forbids(state, who, 'noMove')) ? cause : undefined;
}

/** For what costs neither the action nor the move, such as a door. */
export function barIfHelpless(state: WithTables, who: Bearer, io: Host): void {
  if (isAffected(who) && turnTakenBy(state, who)) barIfForbidden(state, who, 'noAction', io);
}

/** Whether no number of rounds will give them their action back. */
export const isOutForGood = (state: WithTables, who: Bearer): boolean =>
  inForce(state, who).some(({ row, effect }) => row.noAction && effect.rounds === undefined);
