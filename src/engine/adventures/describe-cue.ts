import { lastingInWords } from '../conditions/describe.ts';
import { type Book, nameInRulebook } from '../deleted-rows.ts';
import type { Game } from '../game.ts';
import type { NamedModifier } from '../state.ts';
import { duration, keyFor, say, signed, type Text, words } from '../text.ts';
import type { Order } from './schema.ts';
import type { Cue } from './types.ts';

/** The fields that the games' orders have between them. */
type Details = Partial<
  Record<'skill' | 'attribute' | 'stat' | 'specialisation' | 'condition', string> &
    Record<'difficulty' | 'amount' | 'damage' | 'potency' | 'height' | 'speed' | 'oncoming', number> &
    Record<'hours' | 'minutes' | 'rounds', number> &
    Record<'untilRemoved' | 'secret', boolean> & {
      modifiers: readonly NamedModifier[];
      madeUp: { readonly name: string };
    }
>;

/** What a kind of order is called where one is picked. */
export const orderName = (kind: string): Text =>
  kind === 'group-check' || kind === 'add-condition' ? `ordered.${kind}` : keyFor('offer', kind);

/** The skill, the condition, or else the kind. */
export function subjectOf(book: Book, order: Order): Text {
  const { skill, attribute, stat, condition, madeUp } = order as Details;
  if (skill !== undefined) return nameInRulebook(book, 'skills', skill);
  if (condition !== undefined) return nameInRulebook(book, 'conditions', condition);
  if (madeUp) return words(madeUp.name);
  return (attribute ?? stat) ? keyFor('field', attribute ?? stat) : orderName(order.do);
}

function detailsOf(game: Game, order: Details): (Text | false | 0 | undefined)[] {
  const { specialisation, difficulty, modifiers = [], potency, height, speed, oncoming = 0 } = order;
  const { hours = 0, minutes = 0, rounds, untilRemoved, secret } = order;
  return [
    specialisation !== undefined && words(specialisation),
    difficulty && say(difficulty > 0 ? 'ordered.harder' : 'ordered.easier', { by: Math.abs(difficulty) }),
    ...modifiers.map(({ name, amount }) =>
      say('ordered.modifier', { name: words(name), by: signed(amount) }),
    ),
    potency !== undefined && say('ordered.potency', { potency }),
    order.damage !== undefined && say('ordered.harm', { harm: order.damage }),
    order.amount !== undefined && say('ordered.amount', { count: order.amount }),
    height !== undefined && game.display.board.length(height),
    speed !== undefined && say('ordered.speed', { speed }),
    oncoming && say('ordered.oncoming', { speed: oncoming }),
    hours + minutes && duration(hours * 60 + minutes),
    (rounds !== undefined || untilRemoved) && lastingInWords({ rounds }),
    secret && 'ordered.secret',
  ];
}

/** Such as "Climb, harder by 1". */
export const describeOrder = (game: Game, book: Book, order: Order): Text =>
  detailsOf(game, order as Details).reduce<Text>(
    (first, next) => (next ? say('ordered.and', { first, next }) : first),
    subjectOf(book, order),
  );

/** The clock moves for everyone, whomever the cue names. */
export const isForSomeone = (order: Order): boolean => order.do !== 'pass-time';

/** Such as "Everyone: Climb, harder by 1". */
export function describeCue(game: Game, book: Book, cue: Pick<Cue, 'for' | 'order'>): Text {
  const what = describeOrder(game, book, cue.order);
  return isForSomeone(cue.order) ? say('ordered.for', { whom: `ordered.for.${cue.for}`, what }) : what;
}
