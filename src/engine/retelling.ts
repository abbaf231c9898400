import type { GameEvent } from './event.ts';
import { listOf, type MessageKey, say, type Text, UNKNOWN, type Wordings } from './text.ts';

/** An event as a part of its action's sentence, perhaps in other words. `text/story.ts` joins them. */
export type Clause = GameEvent & {
  /** `but` goes against the clause before it, `then` is a further deed, and `apart` is a sentence of its own. */
  readonly join?: 'but' | 'then' | 'apart';
  /** A wording that ends in `target`, for when the next clause tells what they do. */
  readonly leadIn?: MessageKey;
};

/** How a game tells the events that need no knowledge of their neighbours. Any other is a clause as it stands. */
export type Style = {
  /** `story.<id>` is told in place of `event.<id>`, and may have `{{harm}}`. */
  readonly wordings: Wordings;
  /** Left to the details, unless the action has nothing else to tell. */
  readonly asides: readonly MessageKey[];
  readonly setbacks: readonly MessageKey[];
  readonly apart: readonly MessageKey[];
};

const keyIn = (wordings: Wordings, key: string): MessageKey | undefined =>
  Object.hasOwn(wordings, key) ? (key as MessageKey) : undefined;

/** The wording under `stem` for one of a game's own weapons. A group's weapon has none. */
const weaponWording = (wordings: Wordings, stem: string, weapon: Text): MessageKey | undefined =>
  typeof weapon === 'string' ? keyIn(wordings, weapon.replace('weapons', stem)) : undefined;

/** "A sword", for whoever draws or drops it. */
function asObject(wordings: Wordings, weapon: Text): Text {
  if (typeof weapon === 'object' && 'list' in weapon)
    return listOf(weapon.list.map((each) => asObject(wordings, each)));
  return weaponWording(wordings, 'story.the', weapon) ?? say('story.own-weapon', { weapon });
}

export function weaponIn({ values }: GameEvent): Text | undefined {
  const weapon = values?.['weapon'] ?? values?.['weapons'];
  return typeof weapon === 'number' ? undefined : weapon;
}

export function clausesOf({ wordings, asides, setbacks, apart }: Style, event: GameEvent): Clause[] {
  if (asides.includes(event.key)) return [];
  const key = keyIn(wordings, event.key.replace(/^event/, 'story')) ?? event.key;
  const weapon = weaponIn(event);
  const isHarmUnknown = event.harm === undefined && wordings[key]?.[0].includes('{{harm}}');
  const values = {
    ...event.values,
    ...(weapon && { object: asObject(wordings, weapon) }),
    ...(isHarmUnknown && { harm: UNKNOWN }),
  };
  const join = setbacks.includes(event.key) ? 'but' : apart.includes(event.key) ? 'apart' : undefined;
  return [{ ...event, key, values, join }];
}

/** `foiled` is stopped by the target, and `open` has not been settled, or was broken off. */
export type Result = 'hit' | 'foiled' | 'missed' | 'open';

/** "Swings a sword at". A bite that doesn't land is only a snap, so some have a wording for a try. */
export function deedWith(wordings: Wordings, weapon: Text, result: Result, own: MessageKey): Text {
  const tried = result === 'hit' ? undefined : weaponWording(wordings, 'story.try', weapon);
  return tried ?? weaponWording(wordings, 'story.use', weapon) ?? say(own, { weapon });
}

export function blowOf({ who, target }: GameEvent, deed: Text, result: Result): Clause {
  const leadIn = result === 'foiled' ? 'story.blow.but-they' : 'story.blow.and-they';
  return {
    key: `story.blow.${result === 'foiled' ? 'missed' : result}`,
    leadIn: result === 'missed' ? undefined : leadIn,
    who,
    target,
    values: { deed },
  };
}

/** What a player is told in place of a hidden attacker's deed. */
export const unseenBlow = (event: GameEvent): Clause => ({ ...event, leadIn: 'story.unseen.and-they' });

/** Cuts the events before each one that `begins` something. */
export function cutBefore(
  events: readonly GameEvent[],
  begins: (event: GameEvent) => boolean,
): GameEvent[][] {
  const starts = events.flatMap((event, at) => (at === 0 || begins(event) ? at : []));
  return starts.map((start, index) => events.slice(start, starts[index + 1]));
}
