import { group, rule, ruling, standIn } from '../reference.ts';
import type { ConditionsReference } from './game-rules.ts';

export const conditions: ConditionsReference = (ownRulings) =>
  group(
    'Conditions',
    rule('condition/effects', 'What a condition does', [
      standIn(
        'The conditions that come with the app are our own. Change them, add yours, or make one up in play.',
      ),
      ruling(
        'A modifier is on attacks, defences, initiative or checks. Every other roll under a number is a check. Different conditions add up.',
      ),
      ruling(
        'A condition can take away the action, the move or the defence. Without the move you can’t stand up or flee, but you can be carried. With neither action nor move, you lose the turn.',
      ),
      ruling(
        'Harm and then healing come at the end of your turn, and armour doesn’t stop that harm. Extra protection counts wherever armour does.',
      ),
      ...ownRulings.map(ruling),
    ]),
    rule(
      'condition/duration',
      'How long a condition lasts',
      [
        ruling(
          'Rounds are counted at the end of the bearer’s own turns. Waiting changes nothing, and whoever has no turn counts down when the round is over. Frozen for two rounds costs two turns, whether it comes before your turn or after it.',
        ),
        ruling(
          'A turn that has already begun doesn’t count, and a condition that lasts some rounds doesn’t take its action or move. A turn that is cut off by the end of the fight doesn’t count either.',
        ),
        ruling(
          'A condition outlasts the fight, and goes on in the next one. Between fights the GM can let a round go by.',
        ),
        ruling(
          'When time passes, those counted in rounds deal the harm and healing that they have left, for 20 rounds at most, and end. A hero whom the GM spares takes no more of it. Those on the clock end when their time is up. They, and those that last until removed, harm and heal only while rounds are counted.',
        ),
        ruling('The same condition twice is one, and the longer holds. Death ends them all.'),
      ],
      {
        gist: 'Rounds count down at the end of the bearer’s own turns.',
      },
    ),
    rule('condition/secret', 'Secret conditions', [
      ruling(
        'The GM can put a condition on in secret, and reveal it later. Players see what happens, such as harm or a lost turn, but not why. Their sums and odds leave it out.',
      ),
      ruling('Players see a foe’s open conditions, but not how long they last.'),
    ]),
  );
