import { group, rule, ruling, standIn } from '../../../engine/reference.ts';

export default group(
  'The board',
  rule('board/optional', 'Playing on a board', [
    ruling(
      'A scene may have a board, which measures distance, cover and areas for you. A figure that the GM gives wins over the board’s. Whoever isn’t on the board plays as if there were none.',
    ),
    ruling('The GM may put anyone anywhere at any time. That doesn’t count as a move.'),
    ruling(
      'Those who act at the same time find each other, and the doors, as they were before any of them acted. Two still can’t end on the same spot.',
    ),
  ]),
  rule(
    'board/distance',
    'Distance',
    [
      ruling(
        'Everyone is a disc 1 m across. Distance is the straight gap between two discs, rounded to a tenth of a metre, and a weapon’s range is compared with that.',
      ),
    ],
    { example: 'Two whose centres are 10 m apart are at a distance of 9 m.' },
  ),
  rule('board/reach', 'Reach', [
    ruling(
      'Blows, grabs, tackles and medical care reach 1 m, and never through a wall. A weapon that is marked as long in the table reaches 2 m.',
    ),
    ruling('Two who have come to blows are in melee until neither reaches the other.'),
  ]),
  rule('board/sight', 'Walls and doors', [
    ruling(
      'Walls and closed doors stop sight, aiming, attacks and movement. The line from centre to centre counts, and it is stopped if it so much as touches a wall’s end.',
    ),
    ruling(
      'Once on your turn you may open or close a door within reach, for free, unless you are pinned. The GM can lock a door.',
    ),
  ]),
  rule(
    'board/cover',
    'Cover',
    [
      ruling(
        'Low things, such as crates and counters, stop neither sight nor movement. You are half in cover from a shot that crosses one within 2 m of your centre. That doesn’t help against blows or area attacks.',
      ),
      standIn(
        'Half cover is +2 on the attack. You can change that in the cover table, and add other kinds for the GM to pick.',
      ),
    ],
    {
      example:
        'A crate 1 m in front of you covers you from a gunman 10 m away. It doesn’t cover him from you.',
    },
  ),
  rule(
    'board/move',
    'Moving on the board',
    [
      ruling(
        'A move takes the shortest way round walls and closed doors. Up to 3 m is a walk, and more is a run, of 6 m at most. Any action that allows a move can name where to go first. Outside a fight a move has no limit, but walls still count.',
      ),
      ruling(
        'Others don’t block your way, but you can’t stop on someone who is up. A crack under 25 cm wide is no way through.',
      ),
      ruling(
        'Whoever is held stays by the holder, and whoever is thrown falls where they stood. The hold ends if the GM puts the held one out of reach.',
      ),
    ],
    { example: 'You go 4 m to a corner and shoot. That is a run, so the attack is at +1.' },
  ),
  rule('board/leaving-melee', 'Leaving a melee', [
    ruling('You may move out of an enemy’s reach, and they get no free attack.'),
  ]),
  rule('board/line-of-fire', 'The line of fire', [
    ruling(
      'Those who merely stand between you and your target are in no danger. A friend who is in melee with the target is, by the rule for shooting into melee, for as long as either of the two reaches the other.',
    ),
  ]),
  rule(
    'board/area',
    'Areas on the board',
    [
      ruling(
        'An area attack is aimed at someone, or at a spot in sight. It catches all whose discs touch its circle, friends and the thrower too, unless a wall or a closed door is between the spot and their centre. The GM says where a miss lands.',
      ),
      standIn(
        'A grenade’s radius is 5 m, in the weapons table. An area weapon whose radius is 0 there has 5 m too.',
      ),
    ],
    { example: 'A grenade catches someone whose centre is 5.4 m from the spot, and not someone at 5.6 m.' },
  ),
  rule('board/water', 'Water', [
    ruling(
      'Calm water changes nothing. A move that enters a strong current ends there, and the GM says what else it does.',
    ),
  ]),
  rule('board/veil', 'Veils', [
    ruling(
      'The GM can draw a veil over part of the board. All under it but heroes are hidden, and they still take part in a fight. A hero who steps under a veil lifts it.',
    ),
    ruling(
      'The picture and the walls under a veil are covered on players’ screens, but they are not kept secret from their devices.',
    ),
  ]),
);
