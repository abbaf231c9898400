import type { GameEvent } from '../event.ts';
import { type Clause, clausesOf, type Style, together } from '../retelling.ts';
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

export const isAboutPower = ({ key }: GameEvent): boolean => key.startsWith('event.power');

export const isPowerUsed = ({ key }: GameEvent): boolean =>
  key === 'event.power' || key.startsWith('event.power.on');

/** The clauses for an event that `isAboutPower`, among all those of its deed. */
export function retellPower(event: GameEvent, events: readonly GameEvent[]): Clause[] {
  switch (event.key) {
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
