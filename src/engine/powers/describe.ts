import { amountInWords, lastingInWords } from '../conditions/describe.ts';
import { lastingOf } from '../conditions/put-on.ts';
import { type Book, nameInRulebook } from '../deleted-rows.ts';
import { findRow } from '../rows.ts';
import type { Character, Shapes, State } from '../state.ts';
import { keyFor, say, type Text } from '../text.ts';
import { type Owned, powersOf, usesLeft } from './stock.ts';
import { USUAL_RADIUS } from './terms.ts';
import { isBurst, isTouch, powerName } from './traits.ts';
import type { Power, PowerRules } from './types.ts';

/** A game's `display.board.length`. */
type Length = (units: number) => Text;

const present = (texts: readonly (Text | false | undefined)[]): Text[] => texts.flatMap((each) => each || []);

/** Such as "10 EP" and "twice between rests". There are none for a free power. */
export const costInWords = ({ cost, uses }: Power): Text[] =>
  present([!!cost && say('power.cost', { ep: cost }), uses > 0 && say('power.uses', { count: uses })]);

/** Lengths are left out where there is no `length` to word them. */
export function targetsInWords(power: Power, length?: Length): Text {
  const { targets, range, radius = USUAL_RADIUS } = power;
  if (targets === 'self') return 'power.targets.self';
  if (isTouch(power)) return `power.touch.${targets === 'one' ? targets : 'several'}`;
  if (!length) return `power.targets.${targets}`;
  if (isBurst(power)) return say('power.burst', { radius: length(radius) });
  const whom: Text =
    targets === 'area' ? say('power.circle', { radius: length(radius) }) : `power.targets.${targets}`;
  return range === undefined ? whom : say('power.within', { whom, range: length(range) });
}

export function rollsInWords(book: Book, { roll, skill, resist }: Power): Text[] {
  const trait = skill === undefined ? roll && keyFor('field', roll) : nameInRulebook(book, 'skills', skill);
  return present([
    !!trait && say('power.roll', { trait }),
    resist !== undefined && say('power.resist', { trait: keyFor('field', resist) }),
  ]);
}

function conditionInWords(book: Book, id: string, power: Power): Text {
  const condition = nameInRulebook(book, 'conditions', id);
  const { rounds, minutes } = lastingOf(findRow(book.tables.conditions, id) ?? {}, power);
  return (rounds ?? minutes)
    ? say('power.condition', { condition, time: lastingInWords({ rounds, minutes }) })
    : condition;
}

export function effectsOfPower(book: Book, power: Power): Text[] {
  const { damage, armour, healing, condition } = power;
  return present([
    damage !== undefined &&
      say(armour ? 'power.damage.armour' : 'power.damage', { amount: amountInWords(damage) }),
    healing !== undefined && say('power.healing', { amount: amountInWords(healing) }),
    condition !== undefined && conditionInWords(book, condition, power),
  ]);
}

/** A row as short phrases: its cost, targets, rolls and effects. */
export const describePower = (book: Book, power: Power, length: Length): Text[] => [
  ...costInWords(power),
  targetsInWords(power, length),
  ...rollsInWords(book, power),
  ...effectsOfPower(book, power),
];

/** What using it now takes, and what there is to take it from. */
export function stockInWords<G extends Shapes>(
  { energy }: PowerRules<G>,
  state: State<G>,
  who: Character<G>,
  { power, item }: Owned,
): Text[] {
  if (item) return [say('power.stock.items', { count: item.count })];
  return present([
    energy && !!power.cost && say('power.stock.ep', { ep: power.cost, left: energy.left(state, who) }),
    power.uses > 0 && say('power.stock.uses', { left: usesLeft(who, power), uses: power.uses }),
  ]);
}

/** For a card: what is left of each of their own powers that has uses. */
export const usesInWords = <G extends Shapes>(
  rules: PowerRules<G>,
  state: State<G>,
  who: Character<G>,
): Text[] =>
  powersOf(rules, state, who).flatMap(({ power, item }) =>
    item || power.uses === 0
      ? []
      : say('fact.uses', { power: powerName(power), left: usesLeft(who, power), uses: power.uses }),
  );
