import { group, rule, ruling, standIn } from '../reference.ts';
import type { PowerReference } from './types.ts';

export const powers: PowerReference = (own) =>
  group(
    'Powers',
    rule(
      'power/use',
      'Using a power',
      [
        standIn(
          'The powers that come with the app are of our own making. A group changes them, and adds its own, in the table.',
        ),
        ruling(
          'Using a power is the turn’s action, and it works outside a fight too. If the power names an attribute or a skill, its user first makes that check. A failure does nothing, and the cost is still paid.',
        ),
        ruling(own.use),
      ],
      { gist: 'An action: pay, roll to use it if it says so, and all its targets resist at once.' },
    ),
    rule('power/cost', 'The cost of a power', [
      ruling(own.cost),
      ruling(
        'A power may have a number of uses. They all come back after a rest of at least an hour in one go, outside a fight. The GM can set how many are left.',
      ),
      ruling('A power in an item takes one of the item, and costs nothing else.'),
    ]),
    rule('power/targets', 'Targets and range', [
      ruling(
        'A power is used on its user, on one target, on any number of them, or on an area. The dead are passed over, and those who have fled the fight can’t be reached.',
      ),
      ruling(
        'On a board a target must be in sight and within the power’s range. A range of 0 is a touch, which reaches as far as a blow. A power with no range reaches as far as one can see. Without a board the GM says who is near enough.',
      ),
      ruling('A touch that does harm brings the two into melee.'),
    ]),
    rule('power/area', 'A power’s area', [
      ruling(
        'On a board an area is a circle round a point or a character, in sight and in range. It catches all whom it touches, unless a wall or a closed door is between them and its centre: friends, its user, the unconscious and the hidden too. The GM can spare any of them. Without a board, pick who is in it.',
      ),
      ruling('An area with a range of 0 spreads from its user, and does them no harm.'),
      standIn('An area with no radius has one of 3.'),
    ]),
    rule('power/resist', 'Resisting a power', [
      ruling(
        'If the power names an attribute to resist with, each target makes a check on it, and whoever succeeds is not affected at all. It takes no action and is no defence. The best and the worst rolls add nothing to it.',
      ),
      ruling(
        'Those who can’t roll don’t resist. Friends don’t resist what only helps, and nobody resists a power that they aim at themselves.',
      ),
    ]),
    rule('power/effects', 'What a power does', [
      ruling(
        'Damage comes first, then healing, then the condition. Damage and healing are rolled once for all the targets, with nothing added for the user. Armour counts only if the power says so. Otherwise the harm is like any other, with all that follows from it.',
      ),
      ruling(
        'The condition lasts as long as the power says, or else as long as it usually does. No power brings back the dead.',
      ),
    ]),
  );
