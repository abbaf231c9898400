import type { GameEvent } from '../../../engine/event.ts';
import { retellPower } from '../../../engine/powers/retell.ts';
import {
  blowOf,
  type Clause,
  clausesOf,
  cutBefore,
  deedWith,
  type Result,
  type Style,
  together,
  unseenBlow,
  weaponIn,
} from '../../../engine/retelling.ts';
import type { MessageKey, Text } from '../../../engine/text.ts';
import story from '../messages/story.ts';
import weapons from '../messages/story-weapons.ts';

const STYLE: Style = {
  wordings: { ...story, ...weapons },
  // oxfmt-ignore
  asides: [
    'event.attack.success', 'event.attack.critical', 'event.attack.failure', 'event.attack.fumble', 'event.range',
    'event.in-cover', 'event.burst', 'event.burst.defended', 'event.caught', 'event.damage-roll', 'event.critical.2',
    'event.critical.3', 'event.critical.4', 'event.stray.miss', 'event.shock', 'event.shock.severe',
    'event.direct-damage', 'event.ends-turn',
  ],
  // oxfmt-ignore
  setbacks: [
    'event.roll.failure', 'event.roll.fumble', 'event.escape.lost', 'event.unharmed', 'event.keeps-weapon',
    'event.area-missed', 'event.caught.nobody', 'event.collision.harmless', 'event.stride.current',
  ],
  apart: [
    'event.shock-over',
    'event.turn-lost.fumble',
    'event.hold-ends',
    'event.armour-revealed',
    'event.blast',
    'event.collision',
    'event.head-on',
  ],
};

/** A blow with `null` is told by its weapon. */
const BLOWS: Partial<Record<MessageKey, MessageKey | null>> = {
  'event.attacks.armed': null,
  'event.attacks.unarmed': null,
  'event.attacks.burst': 'story.deed.burst',
  'event.attacks.aimed': 'story.deed.aimed',
  'event.attacks.disarm': 'story.deed.disarm',
  'event.attacks.armour-gap': 'story.deed.armour-gap',
  'event.attacks.knock-out': 'story.deed.knock-out',
  'event.grab': 'story.deed.grab',
  'event.tackle': 'story.deed.tackle',
  'event.choke': 'story.deed.choke',
  'event.throw': 'story.deed.throw',
  'event.pin': 'story.deed.pin',
};

const isBlow = ({ key }: GameEvent): boolean => key in BLOWS;
const isHarm = ({ key }: GameEvent): boolean => key === 'event.harmed' || key === 'event.harmed.critical';
const isImpact = (event: GameEvent): boolean => isHarm(event) || event.key === 'event.unharmed';
const isFate = ({ key }: GameEvent): boolean => key === 'event.dies' || key === 'event.falls';
const isFirstMove = ({ key }: GameEvent): boolean => key.startsWith('event.stride.first.');

function resultOf({ target }: GameEvent, events: readonly GameEvent[]): Result {
  const has = (...keys: MessageKey[]): boolean => events.some((event) => keys.includes(event.key));
  if (has('event.area-missed')) return 'open';
  if (has('event.attack.failure', 'event.attack.fumble')) return 'missed';
  if (!has('event.attack.success', 'event.attack.critical')) return 'open';
  const own = events.filter(({ who }) => who === target);
  const isStopped = has('event.defence.success', 'event.defence.critical') && !own.some(isImpact);
  return isStopped ? 'foiled' : 'hit';
}

function retellBlow(blow: GameEvent, events: readonly GameEvent[], isSecond: boolean): Clause {
  const result = resultOf(blow, events);
  if (isSecond) return { ...blowOf(blow, 'story.deed.second', result), join: 'then' };
  const weapon: Text = weaponIn(blow) ?? 'weapons.unarmed';
  const deed = BLOWS[blow.key] ?? deedWith(STYLE.wordings, weapon, result, 'story.own');
  // A choke takes no roll, so it is neither on target nor off.
  return blowOf(blow, deed, blow.key === 'event.choke' ? 'open' : result);
}

/** All that one blow costs a victim is one clause, though a burst logs its critical hits apart. */
function retellImpact(event: GameEvent, events: readonly GameEvent[]): Clause[] {
  const impacts = events.filter((each) => each.who === event.who && isImpact(each));
  const harms = impacts.filter(isHarm);
  if (event !== impacts[0]) return [];
  if (harms.length === 0) return clausesOf(STYLE, event);
  const key = harms.find((each) => each.key === 'event.harmed.critical')?.key ?? 'event.harmed';
  const harm = harms.reduce((total, each) => total + (each.harm ?? 0), 0) || undefined;
  const count = events.findLast((each) => each.key.startsWith('event.burst'))?.values?.['hits'];
  const hits: Clause[] =
    typeof count === 'number' ? [{ key: 'story.hits', who: event.who, values: { count } }] : [];
  return [...hits, ...clausesOf(STYLE, { key, who: event.who, harm })];
}

/** A roll that another line gives the result of is left to its dice. */
function retellRoll(event: GameEvent): Clause[] {
  const passed = event.key === 'event.roll.success' || event.key === 'event.roll.critical';
  switch (event.rule) {
    case 'tristat/shock':
    case 'tristat/disarm':
    case 'tristat/escape':
      return [];
    case 'tristat/fall':
      return passed ? [{ ...event, key: 'story.softens-fall' }] : [];
    case 'tristat/collision':
      return passed ? [{ ...event, key: 'story.softens-crash' }] : [];
    default:
      return clausesOf(STYLE, event);
  }
}

/** One deed and all that comes of it. */
function retellDeed(events: readonly GameEvent[], isSecond: boolean): Clause[] {
  const victims = new Set(events.filter(isImpact).map(({ who }) => who));
  return events.flatMap((event): Clause[] => {
    const { key, who } = event;
    if (isBlow(event)) return [retellBlow(event, events, isSecond)];
    const ofPower = retellPower(event, events);
    if (ofPower) return ofPower;
    if (isImpact(event)) return retellImpact(event, events);
    if (key.startsWith('event.roll.')) return retellRoll(event);
    switch (key) {
      case 'event.unseen':
        return [unseenBlow(event)];
      case 'event.turn-lost.shock':
        return together(events, event, 'story.shocked-out');
      case 'event.attacks-spot':
        return weaponIn(event) === 'weapons.grenade'
          ? [{ ...event, key: 'story.grenade-at-spot' }]
          : clausesOf(STYLE, event);
      case 'event.blast':
        return weaponIn(event) === 'weapons.grenade'
          ? [{ ...event, key: 'story.grenade-explodes', join: 'apart' }]
          : clausesOf(STYLE, event);
      case 'event.hold-ends':
        return events.some((each) => isFate(each) && [who, event.target].includes(each.who))
          ? []
          : clausesOf(STYLE, event);
      case 'event.stray.hit':
        return [{ ...event, tone: undefined, leadIn: 'story.stray.and-they' }];
      case 'event.defence.success':
      case 'event.defence.critical':
        if (events.some((each) => each.key === 'event.avoids-blast' && each.who === who)) return [];
        return victims.has(who) ? [{ ...event, key: 'story.defence.partly' }] : clausesOf(STYLE, event);
      case 'event.defence.failure':
      case 'event.undefended':
      case 'event.undefended.unable':
      case 'event.undefended.unseen':
        return victims.size > 1 ? [] : clausesOf(STYLE, event);
      default:
        return clausesOf(STYLE, event);
    }
  });
}

export function retell(events: readonly GameEvent[]): Clause[] {
  const inOrderOfTime = [...events.filter(isFirstMove), ...events.filter((event) => !isFirstMove(event))];
  const firstBlow = events.find(isBlow);
  return cutBefore(inOrderOfTime, (event) => isBlow(event) || event.key === 'event.unseen').flatMap((deed) =>
    retellDeed(deed, deed[0] !== firstBlow),
  );
}
