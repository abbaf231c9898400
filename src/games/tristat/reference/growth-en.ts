import { rule, ruling, standIn } from '../../../engine/reference.ts';

export default rule(
  'tristat/growth',
  'Points and growth',
  [
    ruling(
      'The house rules say nothing of growth. The GM awards points, and a hero spends them between fights, one step at a time.',
    ),
    standIn(
      'A level of a skill costs 2, or 4 if it is rolled against ACV or DCV. A specialisation costs 1, a level of a trait 6, a power 6, and raising a stat 8.',
    ),
    ruling(
      'A specialisation needs a level in its skill. A trait that only takes away is a defect, and 6 points buy off one level of it. A number that is written over a derived value stays as it is.',
    ),
    ruling(
      'The costs are a table. A row that is “only for” one skill, trait or power sets the cost of that one, and what has no row can’t be bought. Wail, Paralysing gaze, Grave chill, Venom and Regrow are for monsters, and each needs a row of its own.',
    ),
  ],
  { example: 'With 5 points you raise gun combat from 1 to 2, and specialise in pistols.' },
);
