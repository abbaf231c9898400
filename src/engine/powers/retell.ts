import { isPutOn, putOnAll, timeOf } from '../conditions/retell.ts';
import type { GameEvent } from '../event.ts';
import { type Clause, clausesOf, type Style, together } from '../retelling.ts';
import { same } from '../same.ts';
import type { Text } from '../text.ts';
import wordings from './wordings.ts';

const STYLE: Style = {
  wordings,
  // oxfmt-ignore
  asides: [
    'event.power.area', 'event.power.paid', 'event.power.uses-left', 'event.power.roll.success', 'event.power.damage',
    'event.power.healing', 'event.power.helpless',
  ],
  setbacks: ['event.power.roll.failure', 'event.power.resist.success'],
  apart: [],
};

const isOfPower = ({ key }: GameEvent): boolean => key.startsWith('event.power');

export const isPowerUsed = ({ key }: GameEvent): boolean =>
  key === 'event.power' || key.startsWith('event.power.on');

/** The condition that a power gives is told once for all who get it. */
function retellCondition(event: GameEvent, events: readonly GameEvent[]): Clause[] {
  const alike = events.filter(isPutOn);
  if (event !== alike[0]) return [];
  if (alike.length > 1) return [putOnAll(alike, events)];
  const time = timeOf(event, events);
  if (time === undefined) return [{ ...event, key: 'story.power.gets' }];
  return [{ ...event, key: 'story.power.gets-for', values: { ...event.values, time } }];
}

/** Whether what follows names each of a headline's targets, who then needn't be listed first. */
function isToldOfAll(headline: GameEvent, events: readonly GameEvent[]): boolean {
  const names = headline.values?.['names'];
  const told = events.filter((each) => !isPowerUsed(each) && !STYLE.asides.includes(each.key));
  const isTold = (name: Text): boolean => told.some(({ who }) => same(name, { who }));
  return typeof names === 'object' && 'list' in names && names.list.every(isTold);
}

/** An event's clauses, among all those of its deed. There is no result for one that powers leave to the game. */
export function retellPower(event: GameEvent, events: readonly GameEvent[]): Clause[] | undefined {
  if (!events.some(isOfPower)) return undefined;
  if (isPutOn(event)) return retellCondition(event, events);
  if (event.key === 'event.condition.lasts') return [];
  // Using it was their turn.
  if (event.key === 'event.condition.from-next-turn' && events.find(isPowerUsed)?.who === event.who)
    return [];
  if (!isOfPower(event)) return undefined;
  switch (event.key) {
    case 'event.power.on':
      return [{ ...event, leadIn: 'story.power.and-they' }];
    case 'event.power.on-several':
      return [isToldOfAll(event, events) ? { ...event, key: 'event.power' } : event];
    case 'event.power.unseen':
      return events.some(isPowerUsed) ? [] : clausesOf(STYLE, event);
    case 'event.power.area.nobody':
      return [{ ...event, join: 'apart' }];
    case 'event.power.resist.failure': {
      // What it does to them says so.
      const isFollowed = events.slice(events.indexOf(event) + 1).some(({ who }) => who === event.who);
      return isFollowed ? [] : clausesOf(STYLE, event);
    }
    case 'event.power.resist.success':
      return events.filter(({ key }) => key.startsWith('event.power.resist.')).length > 1
        ? together(events, event, 'story.power.resisted')
        : clausesOf(STYLE, event);
    default:
      return clausesOf(STYLE, event);
  }
}
