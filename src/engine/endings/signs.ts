import type { GameEvent } from '../event.ts';
import type { MessageKey } from '../text.ts';

/** What an event means to whoever tells the story afterwards. It is about the event's `who`, or else its `names`. */
export type Sign =
  | 'fight' // begins
  | 'chase' // begins, with `who` running
  | 'caught-up' // the chase turns into a fight
  | 'over'
  | 'decided' // over, with only its `names` still standing
  | 'attack' // the harm that follows in the entry is their doing
  | 'power' // likewise
  | 'fizzled' // the power
  | 'hit'
  | 'force' // of their blow, as its sum
  | 'special'
  | 'defended'
  | 'aid' // the healing that follows is their doing
  | 'mended' // with no figure to it
  | 'outran' // in a chase, whoever the `target` is
  | 'trick'
  | 'hurt'
  | 'down'
  | 'dead'
  | 'fled'
  | 'gave-up'
  | 'back'
  | 'set' // by hand, to who knows what
  | 'upkeep' // the harm that follows is nobody's doing
  | 'scene'
  | 'person'
  | 'handout'
  | 'loot'
  | 'note'
  | 'experience'
  | 'evening-ends'
  | 'evening-begins'
  | 'bookkeeping';

/** An event with none is play, but nothing to tell of. */
export type Signs = Readonly<Partial<Record<MessageKey, Sign>>>;

/** What a game tells the endings, which know no game. */
export type Endings<Sheet> = {
  readonly signs: Signs;
  /** The experience that its rules have in mind for an evening. */
  readonly pointsPerEvening: number;
  pointsOf(sheet: Sheet): number;
};

export const all = (sign: Sign, ...keys: MessageKey[]): Signs =>
  Object.fromEntries(keys.map((key) => [key, sign]));

export const signOf = (signs: Signs, { key }: GameEvent): Sign | undefined => signs[key];

// oxfmt-ignore
export const SHARED_SIGNS: Signs = {
  'event.attack.success': 'hit',
  'event.tackle': 'attack',
  'event.power.roll.failure': 'fizzled',
  'event.dies': 'dead',
  'event.morale.flee': 'fled',
  'event.morale.give-up': 'gave-up',
  'event.status-set': 'set',
  'event.scene.started': 'scene',
  'event.person.new': 'person',
  'event.handout.new': 'handout',
  'event.note': 'note',
  'event.experience': 'experience',
  'event.evening.ends': 'evening-ends',
  'event.evening.begins': 'evening-begins',
  ...all('power', 'event.power', 'event.power.on', 'event.power.on-several'),
  ...all('back', 'event.wakes', 'event.morale.rejoin'),
  ...all('upkeep', 'event.condition.hurts', 'event.condition.heals', 'event.condition.heals.unnamed', 'event.unseen', 'event.round'),
  ...all('loot', 'event.goods.loot', 'event.goods.loot.shared', 'event.goods.gets', 'event.goods.shared'),
  ...all('bookkeeping',
    'event.changed', 'event.removed', 'event.archived', 'event.option-set', 'event.placed', 'event.unplaced',
    'event.board-removed', 'event.board-edited', 'event.goods.gives', 'event.goods.parts-with', 'event.goods.to-purse',
    'event.goods.from-purse', 'event.goods.purse-gets', 'event.goods.purse-pays', 'event.goods.struck',
    'event.goods.uncounted', 'event.goods.changed', 'event.goods.shared.by',
    'event.goods.shared.purse',
  ),
};
