import type { Wordings } from '../../../engine/text.ts';
import { MOVES, RUNS } from '../../stage/plain-game.ts';

export const plainWords: Wordings = {
  'story.harm_one': ['{{count}} wound', '{{count}} poäng', '{{count}} vauriopisteen'],
  'story.harm_other': ['{{count}} wounds', '{{count}} poäng', '{{count}} vauriopistettä'],
  'harm.taken_one': ['{{count}} wound', '{{count}} i skada', '{{count}} vauriopiste'],
  'harm.taken_other': ['{{count}} wounds', '{{count}} i skada', '{{count}} vauriopistettä'],
  'harm.healed_one': ['{{count}} wound healed', '{{count}} skada läks', '{{count}} vauriopiste paranee'],
  'harm.healed_other': [
    '{{count}} wounds healed',
    '{{count}} skador läks',
    '{{count}} vauriopistettä paranee',
  ],
  'event.move': MOVES,
  'event.went.walk': MOVES,
  'story.went.first': MOVES,
  'event.run': RUNS,
  'event.went.run': RUNS,
  'event.went.swoop': ['{{who}} swoops.', '{{who}} dyker.', '{{who}} syöksyy.'],
  'roll.healing': ['Wounds healed', 'Skador som läks', 'Parantuvat vauriot'],
  'event.special.failure': [
    'Bad luck for {{who}}!',
    'Riktig otur för {{who}}!',
    '{{who}} kokee kunnon takaiskun!',
  ],
};
