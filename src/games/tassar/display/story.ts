import type { GameEvent } from '../../../engine/event.ts';
import { isPowerUsed, retellPower } from '../../../engine/powers/retell.ts';
import {
  blowOf,
  type Clause,
  clausesOf,
  cutBefore,
  deedWith,
  namesOf,
  type Result,
  rowWording,
  type Style,
  together,
  unseenBlow,
  weaponIn,
} from '../../../engine/retelling.ts';
import { type MessageKey, say } from '../../../engine/text.ts';
import story from '../messages/story.ts';
import weapons from '../messages/story-weapons.ts';

const STYLE: Style = {
  wordings: { ...story, ...weapons },
  // oxfmt-ignore
  asides: [
    'event.attack.success', 'event.attack.failure', 'event.shot.distance', 'event.shot.cover', 'event.shot.line-of-fire',
    'event.stray.failure', 'event.giant.success', 'event.lasting.success', 'event.heals-in',
    'event.out-for', 'event.resist.success', 'event.resist.failure', 'event.support.success', 'event.support.failure',
    'event.support.special.success', 'event.swoop.success', 'event.in-time.success', 'event.impact.success',
    'event.potency.success', 'event.potency.failure', 'event.first-aid.success', 'event.end-turn',
  ],
  // oxfmt-ignore
  setbacks: [
    'event.check.failure', 'event.hide.failure', 'event.tackle.failure', 'event.first-aid.failure', 'event.swoop.failure',
    'event.in-time.failure', 'event.snap-out.failure', 'event.swim.failure', 'event.poison.success', 'event.unharmed',
    'event.impact.failure', 'event.manoeuvre.escape.failure', 'event.crash.success',
    'event.manoeuvre.position.failure', 'event.manoeuvre.disrupt.failure', 'event.manoeuvre.trick.failure',
  ],
  apart: ['event.mended', 'event.in-current', 'event.out-of-current'],
};

/** How a blow with a group's own weapon is told. */
const BLOWS: Partial<Record<MessageKey, MessageKey>> = {
  'event.attack.melee': 'story.own.melee',
  'event.attack.ranged': 'story.own.ranged',
  'event.attack.throwing': 'story.own.throwing',
  'event.free-attack': 'story.own.melee',
};

const isDeed = (event: GameEvent): boolean =>
  event.key in BLOWS || event.key === 'event.tackle' || isPowerUsed(event);

/** A deed is logged before the move that leads up to it, and before the free attacks that the move draws. */
function inOrderOfTime(events: readonly GameEvent[]): readonly GameEvent[] {
  const deed = events.find(isDeed);
  const move = events.findLastIndex(
    ({ key, who }) => (key === 'event.went.first' || key === 'event.went.swoop') && who === deed?.who,
  );
  if (!deed || move < events.indexOf(deed)) return events;
  return events.toSpliced(move + 1, 0, deed).toSpliced(events.indexOf(deed), 1);
}

/** One deed and all that comes of it. */
function retellDeed(events: readonly GameEvent[]): Clause[] {
  const has = (who: GameEvent['who'], ...keys: MessageKey[]): boolean =>
    events.some((event) => event.who === who && keys.includes(event.key));
  const [first] = events;

  function resultOf({ who, target }: GameEvent): Result {
    if (has(who, 'event.attack.success', 'event.attack.special')) return 'hit';
    if (!has(who, 'event.attack.failure')) return 'open';
    return has(target, 'event.parry.success', 'event.dodge.success') ? 'foiled' : 'missed';
  }

  return events.flatMap((event): Clause[] => {
    const { key, who, target } = event;
    const ofPower = retellPower(event, events);
    if (ofPower) return ofPower;
    const [own, weapon] = [BLOWS[key], weaponIn(event)];
    if (own && weapon) {
      const result = resultOf(event);
      const deed = deedWith(STYLE.wordings, weapon, result, own);
      return [blowOf(event, key === 'event.free-attack' ? say('story.free-attack', { deed }) : deed, result)];
    }
    switch (key) {
      case 'event.unseen':
        return [unseenBlow(event)];
      case 'event.attack.special':
        return has(target, 'event.unharmed') && !has(target, 'event.wounded')
          ? []
          : [{ key: 'story.special-hit', who: target, tone: 'special' }];
      case 'event.unharmed':
        return has(who, 'event.wounded') ? [] : clausesOf(STYLE, event);
      case 'event.injury':
        return has(who, 'event.injury.success', 'event.injury.failure') ? [] : [event];
      case 'event.injury.success':
        return has(who, 'event.injury') ? [event] : [];
      case 'event.crash':
        return has(who, 'event.crash.success', 'event.crash.failure', 'event.crash.down') ? [] : [event];
      case 'event.surprised':
        return together(events, event, 'story.all-surprised');
      case 'event.parry.failure':
      case 'event.dodge.failure':
        return first && resultOf(first) === 'missed' ? [] : clausesOf(STYLE, event);
      case 'event.parry.success':
        return [has(who, 'event.wounded') ? { ...event, key: 'story.parry.in-vain' } : event];
      case 'event.dodge.success':
        return [has(who, 'event.wounded') ? { ...event, key: 'story.dodge.in-vain' } : event];
      case 'event.stray.success':
        return [{ ...event, key: 'story.stray.success', leadIn: 'story.stray.and-they' }];
      case 'event.first-aid':
        return [{ ...event, leadIn: 'story.first-aid.and-they' }];
      case 'event.rested':
        return [event.harm ? { ...event, key: 'story.rested.healing' } : event];
      case 'event.fed':
        return [event.harm ? { ...event, key: 'story.fed.healing' } : event];
      case 'event.manoeuvre.disrupt':
        return [
          has(who, 'event.manoeuvre.disrupt.success')
            ? { ...event, leadIn: 'story.disrupt.and-they' }
            : event,
        ];
      case 'event.manoeuvre.hide.failure':
        return spotted(event, events);
      case 'event.injury.failure':
      case 'event.lasting.failure':
        return has(who, 'event.body-part') ? [] : [{ ...event, tone: 'grave' }];
      case 'event.body-part':
        return [injuryOf(event, has(who, 'event.lasting.failure'))];
      case 'event.check':
      case 'event.check.again':
      case 'event.check.opposed':
        return [...helpFor(event, events), ...clausesOf(STYLE, event)];
      default:
        return clausesOf(STYLE, event);
    }
  });
}

function injuryOf(event: GameEvent, isForGood: boolean): Clause {
  const where =
    rowWording(STYLE.wordings, 'story.in', event.values?.['part']) ??
    say('story.in.own', { ...event.values });
  return { ...event, key: isForGood ? 'story.injured.for-good' : 'story.injured', values: { where } };
}

/** All the pursuers who see through a hiding place are named together. */
function spotted(event: GameEvent, events: readonly GameEvent[]): Clause[] {
  const alike = events.filter(({ key }) => key === event.key);
  const names = namesOf(alike.map((each) => ({ ...each, who: each.target })));
  return event === alike[0] ? [{ ...event, key: 'story.spotted', values: { names }, join: 'but' }] : [];
}

function helpFor({ who }: GameEvent, events: readonly GameEvent[]): Clause[] {
  const helpers = events.filter(({ key, tone }) => key.startsWith('event.support.') && tone === 'success');
  return helpers.length > 0 ? [{ key: 'story.helped', who, values: { names: namesOf(helpers) } }] : [];
}

export const retell = (events: readonly GameEvent[]): Clause[] =>
  cutBefore(inOrderOfTime(events), (event) => isDeed(event) || event.key === 'event.unseen').flatMap(
    retellDeed,
  );
