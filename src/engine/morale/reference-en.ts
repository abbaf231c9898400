import { group, rule, ruling } from '../reference.ts';
import type { MoraleReference } from './types.ts';

export const morale: MoraleReference = (ownRuling) =>
  group(
    'Morale',
    rule(
      'morale/losing-heart',
      'Losing heart',
      [
        ruling(
          'With the switch on, the GM is asked when a side has lost its leader or half its number: does it flee, give up or fight on? The question comes at the next turn of one of them, and once a fight for each cause. Heroes are never asked.',
        ),
        ruling(
          'The lost are those who have gone down, fled or given up in this fight, even if they have been cleared away. Reinforcements count from when they come, and the hidden don’t count. A side with several leaders has to lose them all.',
        ),
        ruling(
          'The app suggests an answer, and the lab takes it. The reckless fight on. So do the sensible, while they outnumber their enemies or have a leader who isn’t badly hurt. The rest flee, or give up if most of them are in melee or can’t get away. A side has its leader’s tactic, or else that of most of its members.',
        ),
      ],
      { gist: 'Leader or half the side lost: the GM picks flee, give up or fight on.' },
    ),
    rule('morale/withdrawal', 'Fleeing and giving up', [
      ruling(
        'The GM can make a side or one character flee or give up at any time in a fight, and bring them back. They are out of the fight at once, without being down, and a fight with one side left is over.',
      ),
      ruling(ownRuling),
      ruling(
        'The hidden go with their side. Those under a veil stay where they are, and a fight with only them left is over too.',
      ),
      ruling(
        'Foes who have fled or given up stay out of the next fight, unless there is nobody else to fight.',
      ),
    ]),
  );
