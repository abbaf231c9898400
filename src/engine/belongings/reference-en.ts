import { group, rule, ruling, type RuleGroup, standIn } from '../reference.ts';
import type { BelongingsRule } from './types.ts';

export const belongings: RuleGroup<BelongingsRule> = group(
  'Belongings',
  rule('belongings/ammunition', 'Counted ammunition', [
    ruling(
      'Ammunition is counted for a character who lists an item for that weapon, even with none left. For everyone else it never runs out.',
    ),
    ruling(
      'Arrows, bolts and all that is thrown: each shot takes one, and the count includes the one that is ready. What is found again afterwards is added by hand.',
    ),
    ruling(
      'A weapon with a magazine: the count is of spares. Reloading takes one, and what was left in the old one is lost. A weapon that is loaded round by round takes as many loose rounds as go in.',
    ),
    ruling(
      'When time passes, loose rounds are topped up and an empty magazine is changed, but one with shots in it stays. With nothing left, only the GM can allow a shot or a reload.',
    ),
  ]),
  rule('belongings/items', 'Items and money', [
    ruling(
      'Anyone can have counted items and money, and the party has a purse. Players keep their own, and may put money in the purse. Only the GM takes from it, or from another character.',
    ),
    ruling(
      'Using an item takes one of it, and in a fight the turn’s action. Giving, taking, buying and looting take no action: the GM says when there is time for them.',
    ),
    ruling('Money is shared out evenly in whole amounts, and the remainder goes to the purse.'),
    standIn('The items that come with the game and their prices are our own.'),
  ]),
  rule('belongings/loot', 'Looting', [
    ruling(
      'The GM can loot foes who are down or have given up, but not those who fled or are hidden. Their items go to one hero. Their money is shared among the heroes, or goes to the purse. Their weapons stay with them unless they are asked for.',
    ),
    ruling('Players learn what a foe had only when it is looted or given.'),
  ]),
);
