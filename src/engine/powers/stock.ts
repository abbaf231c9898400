import { powerIn, spendItem } from '../belongings/items.ts';
import type { Item } from '../belongings/types.ts';
import { characterOf } from '../cast.ts';
import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import { findRow } from '../rows.ts';
import { type Character, isHero, type Shapes, type State } from '../state.ts';
import { nameOf, say } from '../text.ts';
import { REST_MINUTES } from './terms.ts';
import { powerName } from './traits.ts';
import type { Power, PowerOrders, PowerRules, SetUses } from './types.ts';

const RULE = 'power/cost';

/** A power that someone has: their own, or one in an item. */
export type Owned = {
  readonly power: Power;
  readonly item?: Item;
  /** How many more times they can pay for it, which may be `Infinity`. */
  readonly left: number;
};

/** Until a rest. It is `Infinity` for a power with no such limit. */
export const usesLeft = <G extends Shapes>({ status }: Character<G>, { id, uses }: Power): number =>
  uses === 0 ? Infinity : Math.max(0, uses - (status.powersUsed?.[id] ?? 0));

function timesLeft<G extends Shapes>(
  { energy }: PowerRules<G>,
  state: State<G>,
  who: Character<G>,
  power: Power,
): number {
  const affordable = energy && power.cost ? Math.floor(energy.left(state, who) / power.cost) : Infinity;
  return Math.min(affordable, usesLeft(who, power));
}

const NONE: readonly Owned[] = [];

/** Their own powers, spent or not, and then those in items that they have left. A deleted row is left out. */
export function powersOf<G extends Shapes>(
  rules: PowerRules<G>,
  state: State<G>,
  who: Character<G>,
): readonly Owned[] {
  if (!who.powers && !who.items) return NONE;
  const owned: Owned[] = [];
  for (const id of who.powers ?? []) {
    const power = findRow(state.tables.powers, id);
    if (power && !owned.some((each) => each.power === power))
      owned.push({ power, left: timesLeft(rules, state, who, power) });
  }
  for (const item of who.items ?? []) {
    const power = item.count > 0 && findRow(state.tables.powers, powerIn(state, item));
    if (power) owned.push({ power, item, left: item.count });
  }
  return owned;
}

/** Those that they can pay for now. */
export function usablePowers<G extends Shapes>(
  rules: PowerRules<G>,
  state: State<G>,
  who: Character<G>,
): readonly Owned[] {
  const owned = powersOf(rules, state, who);
  return owned === NONE ? NONE : owned.filter(({ left }) => left > 0);
}

/** What `use-power` says to name it. */
export const ordersFor = ({ power, item }: Owned): Pick<PowerOrders, 'power' | 'item'> =>
  item ? { power: power.id, item: item.name ?? item.kind } : { power: power.id };

const isCalled = ({ name, kind }: Item, called: string): boolean =>
  name?.toLowerCase() === called.toLowerCase() || kind === called;

/**
 * The power that a command names, with the bars on paying for it. With no item named, their own comes first. What they
 * lack is barred alike whether or not the table has it, so that guessing finds no foe's power.
 */
export function claimPower<G extends Shapes>(
  rules: PowerRules<G>,
  state: State<G>,
  user: Character<G>,
  { power: id, item: called }: PowerOrders,
  io: Host,
): Owned {
  const who = nameOf(user);
  const fitting = powersOf(rules, state, user).filter(
    ({ power, item }) => power.id === id && (called === undefined || (item && isCalled(item, called))),
  );
  // A kind is first of all the item that has no name of its own.
  const found = fitting.find(({ item }) => (item?.name ?? item?.kind) === called) ?? fitting[0];
  if (found?.item) return found;
  if (called !== undefined) return refuse(say('refusal.power.no-item', { who }), RULE);
  if (!found && !user.powers?.includes(id)) io.bar(RULE, say('bar.power.not-theirs', { who }));
  const power = findRow(state.tables.powers, id) ?? refuse('refusal.power.deleted', RULE);
  const left = timesLeft(rules, state, user, power);
  if (left === 0)
    io.bar(RULE, say(usesLeft(user, power) === 0 ? 'bar.power.used-up' : 'bar.power.no-energy', { who }));
  return { power, left };
}

function setUsed<G extends Shapes>({ status }: Character<G>, { id }: Power, used: number): void {
  const { [id]: _before, ...others } = status.powersUsed ?? {};
  if (used > 0) status.powersUsed = { ...others, [id]: used };
  else if (Object.keys(others).length > 0) status.powersUsed = others;
  else delete status.powersUsed;
}

/** Even the kind of cost is a foe's secret. */
const secretUnlessHero = (who: Pick<Character, 'side'>): true | undefined => !isHero(who) || undefined;

function tellUses<G extends Shapes>(who: Character<G>, power: Power, io: Host): void {
  io.record?.({
    key: 'event.power.uses-left',
    who: who.id,
    values: { power: powerName(power), left: usesLeft(who, power), uses: power.uses },
    rule: RULE,
    secret: secretUnlessHero(who),
  });
}

export function payFor<G extends Shapes>(
  { energy }: PowerRules<G>,
  state: State<G>,
  user: Character<G>,
  { power, item }: Owned,
  io: Host,
): void {
  if (item) return spendItem(user, item);
  if (energy && power.cost) {
    const ep = Math.min(power.cost, energy.left(state, user));
    energy.spend(user, ep);
    io.record?.({
      key: 'event.power.paid',
      who: user.id,
      values: { ep, left: energy.left(state, user) },
      rule: RULE,
      secret: secretUnlessHero(user),
    });
  }
  if (power.uses === 0) return;
  setUsed(user, power, Math.min(power.uses, power.uses - usesLeft(user, power) + 1));
  tellUses(user, power, io);
}

/** Follows a rest of this length, in one go. */
export function regainUses<G extends Shapes>(who: Character<G>, minutes: number, io: Host): void {
  if (minutes < REST_MINUTES || !who.status.powersUsed) return;
  delete who.status.powersUsed;
  io.record?.({ key: 'event.power.rested', who: who.id, rule: RULE, secret: secretUnlessHero(who) });
}

/** The GM's word on how many uses are left. */
export function setUses<G extends Shapes>(state: State<G>, command: SetUses, io: Host): void {
  const who = characterOf(state, command.who);
  const power = findRow(state.tables.powers, command.power) ?? refuse('refusal.power.deleted', RULE);
  const values = { power: powerName(power), uses: power.uses };
  if (power.uses === 0) refuse(say('refusal.power.unlimited', values), RULE);
  if (command.left > power.uses) refuse(say('refusal.power.too-many-uses', values), RULE);
  setUsed(who, power, power.uses - command.left);
  tellUses(who, power, io);
}
