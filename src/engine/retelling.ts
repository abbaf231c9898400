import type { GameEvent } from './event.ts';
import { listOf, type MessageKey, say, type Text, UNKNOWN, type Wordings } from './text.ts';

/** An event as a part of its action's sentence, perhaps in other words. `text/story.ts` joins them. */
export type Clause = GameEvent & {
  /** `but` goes against the clause before it, `then` is a further deed, and `apart` is a sentence of its own. */
  readonly join?: 'but' | 'then' | 'apart';
  /** It says "but" already. */
  readonly hasBut?: boolean;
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

const ALWAYS_ASIDE = new Set<MessageKey>(['event.ammunition']);

/** What a condition does between turns is no part of the deed before it. */
const UPKEEP = new Set<MessageKey>([
  'event.condition.hurts',
  'event.condition.heals',
  'event.condition.heals.unnamed',
  'event.condition.no-turn',
  'event.condition.no-turn.unnamed',
]);

const ALWAYS_APART = new Set<MessageKey>([
  'event.condition.heals',
  'event.condition.heals.unnamed',
  'event.condition.no-turn',
  'event.condition.no-turn.unnamed',
  'event.condition.off',
  'event.condition.lasts',
  'event.ammunition.out',
  'event.spared',
  'event.revealed',
  'event.veil-lifted',
  'event.lapsed.who',
]);

const keyIn = (wordings: Wordings, key: string): MessageKey | undefined =>
  Object.hasOwn(wordings, key) ? (key as MessageKey) : undefined;

/** The wording under `stem` for one of a game's own rows. A row that a group has named has none. */
export const rowWording = (
  wordings: Wordings,
  stem: string,
  name: Text | number | undefined,
): MessageKey | undefined =>
  typeof name === 'string' ? keyIn(wordings, name.replace(/^[^.]+/, stem)) : undefined;

/** "A sword", for whoever draws or drops it. */
function asObject(wordings: Wordings, weapon: Text): Text {
  if (typeof weapon === 'object' && 'list' in weapon)
    return listOf(weapon.list.map((each) => asObject(wordings, each)));
  return rowWording(wordings, 'story.the', weapon) ?? say('story.own-weapon', { weapon });
}

export function weaponIn({ values }: GameEvent): Text | undefined {
  const weapon = values?.['weapon'] ?? values?.['weapons'];
  return typeof weapon === 'number' ? undefined : weapon;
}

export function clausesOf({ wordings, asides, setbacks, apart }: Style, event: GameEvent): Clause[] {
  if (asides.includes(event.key) || ALWAYS_ASIDE.has(event.key)) return [];
  const key = keyIn(wordings, event.key.replace(/^event/, 'story')) ?? event.key;
  const weapon = weaponIn(event);
  const isHarmUnknown = !event.harm && wordings[key]?.[0].includes('{{harm}}');
  const values = {
    ...event.values,
    ...(weapon && { object: asObject(wordings, weapon) }),
    ...(isHarmUnknown && { harm: UNKNOWN }),
  };
  const isOfNobody = event.who === undefined && key === event.key;
  const isApart = isOfNobody || apart.includes(event.key) || ALWAYS_APART.has(event.key);
  const otherwise = isApart ? 'apart' : UPKEEP.has(event.key) ? 'then' : undefined;
  const join = setbacks.includes(event.key) ? 'but' : otherwise;
  return [{ ...event, key, values, join }];
}

export const namesOf = (events: readonly GameEvent[]): Text =>
  listOf(events.flatMap(({ who }) => (who ? { who } : [])));

/** The same thing happening to several is told once, with the first of them. */
export function together(events: readonly GameEvent[], event: GameEvent, key: MessageKey): Clause[] {
  const alike = events.filter((each) => each.key === event.key);
  return event === alike[0]
    ? [{ key, values: { names: namesOf(alike), count: alike.length }, join: 'apart' }]
    : [];
}

/** A group's check and a roll from the tray end in a line that tells it all. */
export function summedUp(events: readonly GameEvent[]): readonly GameEvent[] {
  const summary = events.findLastIndex(
    ({ key }) => key === 'event.group-check.result' || key === 'event.tray',
  );
  return events.filter(({ key }, at) => at >= summary || key === 'event.forced' || key === 'event.cue');
}

/** `foiled` is stopped by the target, and `open` has not been settled, or was broken off. */
export type Result = 'hit' | 'foiled' | 'missed' | 'open';

/** "Swings a sword at". A bite that doesn't land is only a snap, so some have a wording for a try. */
export function deedWith(wordings: Wordings, weapon: Text, result: Result, own: MessageKey): Text {
  const tried = result === 'hit' ? undefined : rowWording(wordings, 'story.try', weapon);
  return tried ?? rowWording(wordings, 'story.use', weapon) ?? say(own, { weapon });
}

export function blowOf({ who, target }: GameEvent, deed: Text, result: Result): Clause {
  const leadIn = result === 'foiled' ? 'story.blow.but-they' : 'story.blow.and-they';
  return {
    key: `story.blow.${result === 'foiled' ? 'missed' : result}`,
    leadIn: result === 'missed' ? undefined : leadIn,
    hasBut: result === 'missed' || result === 'foiled',
    who,
    target,
    values: { deed },
  };
}

/** What a player is told in place of a hidden attacker's deed. */
export const unseenBlow = (event: GameEvent): Clause => ({
  ...event,
  key: 'story.unseen',
  leadIn: 'story.unseen.and-they',
});

/** Cuts the events before each one that `begins` something. */
export function cutBefore(
  events: readonly GameEvent[],
  begins: (event: GameEvent) => boolean,
): GameEvent[][] {
  const starts = events.flatMap((event, at) =>
    at === 0 || begins(event) || UPKEEP.has(event.key) ? at : [],
  );
  return starts.map((start, index) => events.slice(start, starts[index + 1]));
}
