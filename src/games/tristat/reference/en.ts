import { ADVENTURES } from '../../../engine/adventures/reference.ts';
import { belongings } from '../../../engine/belongings/reference-en.ts';
import { conditions } from '../../../engine/conditions/reference-en.ts';
import { morale } from '../../../engine/morale/reference-en.ts';
import { powers } from '../../../engine/powers/reference-en.ts';
import {
  baseGame,
  group,
  type Reference,
  rule,
  ruling,
  standIn,
  weaponList,
} from '../../../engine/reference.ts';
import { SUGGESTED_HEROES } from '../../../engine/heroes/reference.ts';
import { DICE_TRAY } from '../../../engine/tray/reference.ts';
import board from './board-en.ts';
import growth from './growth-en.ts';

export default {
  title: 'Tri-Stat house rules',
  about:
    'One Finnish group’s rules for combat and damage, played on top of Big Eyes, Small Mouth, 2nd edition (Guardians of Order). Distances are in metres. Modifiers go on the dice, so a plus makes a roll harder and a minus makes it easier.',
  groups: [
    group(
      'Characters and rolls',
      rule(
        'tristat/stats',
        'Stats and derived values',
        [
          baseGame(
            'A character has Body, Mind and Soul, each from 1 to 12. Health points (HP) are five times Body + Soul, and energy points (EP) five times Mind + Soul.',
          ),
          baseGame(
            'The attack value (ACV) is the average of the three stats, rounded down, and the defence value (DCV) is 2 less. The shock value (SV) is a fifth of HP, rounded up.',
          ),
          ruling(
            'Real sheets often stray from these formulas, so you may write your own number over any of them.',
          ),
        ],
        { example: 'Body 6, Mind 5 and Soul 6 give HP 60, EP 55, ACV 5, DCV 3 and SV 12.' },
      ),
      rule('tristat/traits', 'Traits', [
        baseGame(
          'Each level of combat mastery adds 1 to ACV and DCV. Each level of inept combat takes 1 from both, but leaves ACV at 1 or more.',
        ),
        baseGame(
          'Per level, “damn healthy” adds 10 HP, “not so tough” removes 10 HP, and “energy bonus” adds 10 EP. SV is worked out from the new HP.',
        ),
        baseGame(
          'Per level, “massive damage” adds 5 to damage. In melee, “super strength” adds 10 and “not so strong” removes 1.',
        ),
        ruling(
          'These go in before damage is multiplied. Melee here covers unarmed blows, chokes, throws and the rifle butt. Write any other attribute or defect freely, with a roll modifier if it has one.',
        ),
      ]),
      SUGGESTED_HEROES.en,
      growth,
      rule(
        'tristat/roll',
        'Making a roll',
        [
          'Roll two dice and add the modifiers. You succeed if the result is no higher than your value, and the gap between the two is your margin.',
          baseGame(
            'Every level of a skill is −1, and a specialisation that fits is another −1. Two ones are a critical and never fail. Two sixes never succeed.',
          ),
          baseGame(
            'Attack skills roll against ACV and defence skills against DCV. Acrobatics and driving use Body, and medical uses Mind.',
          ),
          ruling(
            'Two sixes are a fumble, and miss by 1 or more. A critical’s margin is never under 0. Only one specialisation counts on a roll. Whatever is halved in these rules is rounded up.',
          ),
          ruling(
            'The figures for darkness, cover and surprise are in the book. The GM adds them as named modifiers, which can be saved.',
          ),
          ruling(
            'A modifier can also be put on a whole scene. A specialisation may be the name of a weapon. The app moves each modifier over to your value, so its sums show +1 on the dice as 1 off the number to roll under.',
          ),
          standIn(
            'We have added five everyday skills: climbing and sneaking use Body, noticing and investigating Mind, and persuading Soul.',
          ),
        ],
        {
          example:
            'ACV 5, skill level 2 and darkness +1: the dice show 6, which counts as 5 and just succeeds.',
          gist: 'Dice + modifiers must not exceed the value. Skill −1 a level, specialisation −1. 1+1 is a critical, 6+6 a fumble.',
        },
      ),
      rule('tristat/group-check', 'Asking everyone', [
        ruling(
          'The GM can ask several for the same roll. Each rolls against their own value, in any order, and succeeds or fails alone. A specialisation, attribute or defect that the GM picks counts for those who have it.',
        ),
        ruling(
          'Unless the GM picks others, the heroes are asked, but not one who is dead, hidden or gone. One who is unconscious or incapacitated doesn’t roll.',
        ),
        ruling(
          'The GM can set a difficulty for any roll of a stat or a skill. It is added to the dice, and one below 0 makes the roll easier.',
        ),
      ]),
      DICE_TRAY.en,
    ),
    group(
      'The round',
      rule(
        'tristat/initiative',
        'Initiative',
        [
          'Add one die to your ACV. The highest goes first, and those who tie act at the same moment.',
          ruling(
            'Roll anew each round. In a tie, everyone gets their action in full, whatever the others do to them meanwhile.',
          ),
          ruling(
            'It doesn’t matter which tied action is entered first. You defend as you stood when the tie began, so a full defence or a new position counts only after it. Once you have defended in it, you can’t aim or make a total attack. Holds and melees are checked when it is over. Several attacks on one target are still taken one by one.',
          ),
          ruling(
            'A newcomer whose number has gone by may act between any two turns. Someone who is revived acts from the next round.',
          ),
        ],
        {
          example: 'Two gunmen tie and both hit. They can drop each other.',
          gist: 'ACV + d6 each round. Ties act at once.',
        },
      ),
      rule('tristat/wait', 'Waiting', [
        'You can let your turn pass, and take it between any two later turns. The round is over once no one else wants to act.',
        ruling(
          'You can’t cut into someone’s action, or save the turn for the next round. What lasts until your next turn ends when your initiative comes up, even if you wait.',
        ),
      ]),
      rule(
        'tristat/turn',
        'Your turn',
        [
          'Attack or do one other thing, such as changing weapons. You can also walk 3 m or run 6 m, but running puts +1 on your attack.',
          ruling(
            'Say that you run when you declare the action. Dropping down, letting go and rolls that the GM asks for cost nothing.',
          ),
          ruling(
            'Outside a fight, each action is a round of its own, and a fumble costs no turn. When time passes, holds and everything counted in rounds end, all weapons are picked up and reloaded, and people get up.',
          ),
        ],
        { gist: 'One action, and walk 3 m or run 6 m (+1 to attack).' },
      ),
      rule(
        'tristat/reload',
        'Reloading',
        [
          'A fresh magazine takes one turn. If cartridges go in one at a time, you load two per turn.',
          ruling('You can still move while you reload. A weapon with nothing in it can’t be fired.'),
          ruling(
            'Spare ammunition is counted only for those who list it. Reloading a thrown weapon means taking out another.',
          ),
          ruling('Outside a fight, an empty weapon is simply reloaded before the shot.'),
        ],
        {
          example: 'An empty 5-shot hunting rifle takes 3 turns to fill.',
          gist: 'A magazine, or 2 cartridges, a turn.',
        },
      ),
      rule(
        'tristat/fast-draw',
        'Fast draw',
        [
          'With a weapon that comes out quickly, like a pistol in a holster, you can draw and shoot on the same turn. The attack is at +3.',
        ],
        { gist: 'Draw and fire at +3.' },
      ),
      rule(
        'tristat/aim',
        'Aiming',
        [
          'Give up a whole turn, without moving or defending, and your attack in the next round is at −1. A scope makes that −2. Aiming for longer adds nothing.',
          ruling(
            'You can’t defend until your next turn. The bonus is for one roll, against the target that you named.',
          ),
        ],
        { gist: 'A turn, no defence: −1, or −2 with a scope.' },
      ),
      rule(
        'tristat/full-defence',
        'Full defence',
        [
          'Give up your action to get −2 on every defence until your next turn. You can still move.',
          ruling('The house rules write this as “−2 DCV”, which we read as a bonus.'),
        ],
        { gist: 'No action: −2 on defences.' },
      ),
    ),
    group(
      'Attacking',
      rule(
        'tristat/attack',
        'Attacks',
        [
          'Punches, blades and bullets all roll against ACV. If the attack is a critical, nothing but a critical defence can stop it.',
          ruling('The target rolls a defence only if the attack succeeds.'),
          weaponList(
            'Past the weapon’s range the attack is at +2, and past twice the range it can’t be made.',
          ),
        ],
        { gist: 'Against ACV; +2 beyond range. Only a critical defence stops a critical.' },
      ),
      rule(
        'tristat/attack-fumble',
        'Fumbled attacks',
        [
          'Your weapon jams or slips from your hand. The rest of this turn is gone, and so is your next one.',
          ruling('You can still defend, and afterwards the weapon is fine.'),
        ],
        { gist: 'Lose this turn and the next.' },
      ),
      rule(
        'tristat/total-attack',
        'Total attack',
        ['Go all out for −1 on your attack. In return you can’t defend before your next turn.'],
        { gist: '−1, and no defence.' },
      ),
      rule(
        'tristat/two-weapons',
        'Two weapons',
        [
          'Attacking with two weapons is at +4 against one target, and at +6 against two.',
          ruling('Each weapon has its own roll with the full penalty, and meets its own defence.'),
          ruling('If the first roll is a fumble, the second is lost.'),
        ],
        { gist: '+4 on one target, +6 on two.' },
      ),
      rule(
        'tristat/auto-fire',
        'Auto-fire',
        [
          'A burst that succeeds hits once for each point of margin, and always at least once. A defence that succeeds takes away hits in the same way.',
          ruling(
            'There can’t be more hits than bullets, and the target defends once. Damage is rolled once and dealt by every hit, with armour taken off each.',
          ),
          ruling(
            'In a critical burst it is normally just the first hit that is critical. Only a critical defence can remove that one, and it removes it first.',
          ),
          ruling(
            'For shock, add all the hits together. For healing, hits with the same multiplier make one wound.',
          ),
        ],
        {
          example:
            'You succeed by 3 and the defence by 1, so 2 bullets hit. With 10 damage against armour 2, that is 16.',
          gist: 'Hits = margin, less the defence’s margin (each at least 1).',
        },
      ),
      rule(
        'tristat/disarm',
        'Disarming',
        [
          'Shooting a weapon out of someone’s hand is at +4.',
          'Up close it is at +2, but the target can hold on with a Body roll. If they do, their attacks with that weapon are at +2 in the next round. Against a flexible weapon they get no such roll.',
          ruling('The target defends as normal, and takes no damage.'),
          ruling('Picking the weapon up takes an action, and can’t be a fast draw.'),
        ],
        { gist: 'Ranged +4. Melee +2, and a Body roll keeps the weapon.' },
      ),
      rule(
        'tristat/aimed-shot',
        'Aimed shot',
        [
          'Take +4 to go for a vital spot. If you hit, the damage is critical.',
          ruling(
            'An attack can be only one of these: a disarm, an aimed shot, or a shot past armour. A burst can be none. Two ones don’t multiply the damage again.',
          ),
        ],
        { gist: '+4, and a hit is critical.' },
      ),
      rule(
        'tristat/armour-gap',
        'Aiming past armour',
        ['If you have spotted that the target’s armour is partial, take +2 to hit where it doesn’t cover.'],
        { gist: '+2 to ignore partial armour.' },
      ),
      rule(
        'tristat/shooting-into-melee',
        'Shooting into melee',
        [
          'If your target is fighting a friend of yours, compare their sizes. A much bigger target costs nothing, one of the same size +1, and a much smaller one +2.',
          'If you miss, roll two dice. A total lower than the amount you missed by hits your friend. A fumble always does.',
          'There is no such risk if you spent the last round aiming, make an aimed shot, or take +2 to be careful.',
          ruling(
            'That +2 comes on top of the one for size. The friend takes one normal hit and can’t defend. A fumble that hits a friend costs no turn, while a risk-free shot fumbles as any other.',
          ),
          ruling(
            'Two who have come to blows are in melee until one of them moves or goes down, and so are two in a hold. You can be in melee with any number. Unless the GM says otherwise, the friend at risk is the latest of those in melee with the target.',
          ),
        ],
        {
          example: 'You miss by 6. A total of 5 or less hits your friend.',
          gist: 'Target bigger +0, same +1, smaller +2. 2d6 under the miss hits the friend; +2 avoids it.',
        },
      ),
      rule(
        'tristat/rifle-butt',
        'Rifle butt',
        [
          'You can club someone with a rifle, using its gun combat skill at +1. It does d4 damage and spends no ammunition.',
          ruling('ACV is added to the damage, as with every weapon.'),
        ],
        { gist: 'Gun combat at +1, d4.' },
      ),
      rule(
        'tristat/knock-out',
        'Knocking out',
        [
          'This works only on someone who is taken unawares or held still, never in open fighting, and not with something like a knife.',
          'Make an aimed shot, with whatever bonus the GM allows. If the damage is more than their SV, they are out cold.',
          ruling(
            'Held still means pinned. Fists, clubs and rifle butts will do. The damage really is dealt, and is compared after the multiplier and armour. The GM says how long they stay out.',
          ),
          ruling('The app suggests 15 minutes.'),
        ],
        { gist: 'Unaware or pinned: an aimed shot for more than SV.' },
      ),
    ),
    group(
      'Defending',
      rule(
        'tristat/defence',
        'Defences',
        [
          'Roll against DCV. Use ranged defence when shot at. Up close, use unarmed defence to dodge or block, or melee defence to parry with a weapon.',
          'You can defend as often as you need, but each time is 2 harder than the last. You might get no defence if you can’t see the attack or can’t move.',
          ruling(
            'The count starts over each round. In those two cases there is no defence unless the GM grants one.',
          ),
        ],
        {
          example: 'After 3 defences in a round, your next is at +6.',
          gist: 'Against DCV; +2 more for each after the first in a round.',
        },
      ),
      rule(
        'tristat/critical-defence',
        'Critical defences',
        [
          'After a critical defence, your next one that round is no harder. If there is no next one, you get +1 initiative in the coming round.',
          ruling('In other words, a critical defence isn’t counted among your defences.'),
        ],
        {
          example: 'If your first defence is a critical, the second is still at +0 and the third at +2.',
          gist: 'Doesn’t count; if it is the last, +1 initiative.',
        },
      ),
      rule(
        'tristat/defence-fumble',
        'Fumbled defences',
        [
          'The hit gets one step worse: a normal hit turns into a ×2 critical, and a critical’s multiplier goes up by 1.',
          ruling('That can take it to ×5. In a burst, only the first hit gets worse.'),
        ],
        { gist: 'The multiplier rises by 1.' },
      ),
      rule(
        'tristat/prone',
        'On the ground',
        [
          'While you are lying down, your defences are at +1.',
          ruling('Getting up uses your move but not your action.'),
        ],
        { gist: '+1 on defences.' },
      ),
    ),
    group(
      'Wrestling',
      rule(
        'tristat/grab',
        'Grabbing',
        [
          'You need a hand free, and say whether you use one or both. If the attack gets through, you have the target in a hold. Their defence is at +1 for each free hand that you have more than they do.',
          ruling(
            'Count the hands that you use against those that they have free. Grabs, tackles, throws, pins and escapes all use unarmed attack, with wrestling as the specialisation.',
          ),
          ruling(
            'A grab does no damage. The hold goes on until they break it, you let go, you go down or are incapacitated, or time passes.',
          ),
          ruling(
            'Each weapon that you hold fills one hand. You must let go before you walk off, or use the holding hands to draw, reload or give care.',
          ),
        ],
        { gist: 'Defence +1 for each hand more.' },
      ),
      rule(
        'tristat/held',
        'Being held',
        [
          'In a hold, your unarmed attacks and defences are at +2, and anything that takes more room is at +4.',
          'Both are halved if you are much stronger, which means at least 4 more Body than the holder. The GM may count attributes and defects in.',
          ruling('The +4 is for weapon attacks, other defences and acrobatics. You can’t walk off.'),
          ruling(
            'If several hold you, only the worst hold counts. The GM’s figure for your strength goes on the sheet, as Body in wrestling.',
          ),
        ],
        {
          example: 'With Body 8 in the grip of Body 4, you are at +1 and +2 instead.',
          gist: 'Unarmed +2, else +4; half with 4 more Body.',
        },
      ),
      rule(
        'tristat/tackle',
        'Tackling',
        [
          'Take a run-up and grab, at −2 if you come from behind. You land on the ground whether it works or not. If it does, the target lands there too, in your hold.',
          ruling('As you are running, the usual +1 applies, and your move is spent.'),
        ],
        { gist: 'A running grab, −2 from behind. You fall too.' },
      ),
      rule(
        'tristat/choke',
        'Choking',
        [
          'You can choke someone you hold. It hits without a roll, and does unarmed damage.',
          ruling('It takes your action and is never critical. Armour protects against it.'),
        ],
        { gist: 'In a hold: unarmed damage, no roll.' },
      ),
      rule(
        'tristat/throw',
        'Throwing someone',
        [
          'Throwing someone you hold is at −2. The damage is ACV + 2 + d4, and you lose the hold.',
          ruling(
            'They can defend, and you keep the hold if the throw fails. Once thrown, they are on the ground.',
          ),
        ],
        { gist: 'In a hold: −2, ACV + 2 + d4.' },
      ),
      rule(
        'tristat/pin',
        'Pinning',
        [
          'Make a wrestling attack on someone who isn’t much stronger than you. If their defence fails, they can’t attack or defend, and their escapes are at +3.',
          ruling('You must already have them in a hold.'),
        ],
        { gist: 'No attack or defence; +3 to escape.' },
      ),
      rule(
        'tristat/escape',
        'Breaking free',
        [
          'In place of an attack, you and the holder each roll Body, helped by the unarmed skill, wrestling and any traits. Compare your margins.',
          'If yours is better, you are free and can still act. If they are equal, you are free but your action is gone. If yours is worse, you can’t attack or defend until the round ends.',
          'You also get free by dealing the holder damage equal to their SV or more.',
          ruling(
            'The holder’s roll costs nothing, and the penalty for being held doesn’t apply. Margins are compared even if both rolls fail. The damage must come from one attack, after armour.',
          ),
          ruling('Anyone’s attack will do, and so will an accident.'),
        ],
        {
          example: 'You fail by 1 and the holder by 3. You are free, and may act.',
          gist: 'Body against Body. Win: free and act. Tie: free. Lose: helpless this round.',
        },
      ),
    ),
    group(
      'Damage',
      rule(
        'tristat/damage',
        'Dealing damage',
        [
          'Add your ACV to the weapon’s damage. Bare hands do d4 − 2.',
          ruling(
            'Use the ACV on the sheet, without skills. Add everything up, multiply for a critical, halve where a rule says so, and normally subtract armour last. Damage is never under 0.',
          ),
        ],
        {
          example: 'ACV 5 and a knife that rolls 4 make 9. A ×2 critical against armour 3 deals 15.',
          gist: '(ACV + weapon) × multiplier − armour.',
        },
      ),
      rule(
        'tristat/critical-damage',
        'Critical damage',
        [
          'Roll one die for the multiplier: ×2 on 1 to 3, ×3 on 4 or 5, and ×4 on a 6. Note it with the wound, since a higher multiplier heals more slowly.',
        ],
        { gist: 'd6: 1–3 ×2, 4–5 ×3, 6 ×4.' },
      ),
      rule('tristat/armour', 'Armour', [
        'Subtract the armour’s value from damage. Partial armour leaves gaps that can be aimed for, and hidden armour doesn’t show. A leather jacket or the like is partial armour of 1.',
        ruling(
          'Several layers are added together. Until the GM reveals a foe’s hidden armour, players neither see it nor can aim past it.',
        ),
        standIn('Of the armour in the table, only thick clothes are in the rules. The rest is ours.'),
      ]),
      rule('tristat/weapons', 'Weapons', [
        weaponList('The weapons, with their damage, range and qualities, come from the group’s own list.'),
        baseGame(
          'Short range is 50 m, and medium is 500 m. An accurate weapon attacks at −2 and an inaccurate one at +2. Defending against a spreading one is at +1.',
        ),
        baseGame('Armour counts double against low penetration, and half against a penetrating weapon.'),
        standIn(
          'How many shots each weapon holds is our guess. So is a burst of 10 bullets, or as many as remain.',
        ),
        ruling(
          'We chose which weapons are quick to draw, are rifles, load one cartridge at a time, have a scope or can knock out. The pistol and rifle specialisations fit weapons of those kinds, and auto-fire fits every burst.',
        ),
      ]),
      rule(
        'tristat/area',
        'Area damage',
        [
          'All who are caught in the area roll a defence. Success means half damage, and a critical means none. The GM may also spare someone who has excellent cover or gets clear.',
          ruling(
            'The attack and the damage are rolled once for all, and they use ranged defence. The GM decides who is inside, and where a miss ends up.',
          ),
          ruling(
            'If the attack is a critical, all of them face the multiplier, and a normal defence is no use. A fumbled defence harms just the one who fumbled.',
          ),
        ],
        {
          example: 'A grenade does 19. With armour 2 you take 17, or 8 if your defence succeeds.',
          gist: 'A defence halves; a critical avoids.',
        },
      ),
      rule(
        'tristat/fall',
        'Falling',
        [
          'Every whole 5 m that you fall does 5 + d6 damage. Pass an acrobatics roll to take half.',
          ruling('The one who falls rolls the damage, if they can.'),
        ],
        {
          example: 'You fall 11 m and the dice show 2 and 5. That is 17 damage, or 9 with acrobatics.',
          gist: '5 + d6 per 5 m; acrobatics halves.',
        },
      ),
      rule(
        'tristat/collision',
        'Collisions',
        [
          'Every 10 km/h does 5 + d6 damage. When two meet head-on, add their speeds.',
          'Halve it if the driver passes a driving roll, halve it for a seat belt, and halve it for an airbag.',
          ruling(
            'Only whole tens of km/h count. The damage and the driver’s roll are the same for everyone on board.',
          ),
          ruling('The driver rolls the damage.'),
        ],
        {
          example: 'At 40 km/h the 4 dice show 14 in all, making 34. A belt and an airbag bring it to 9.',
          gist: '5 + d6 per 10 km/h; driving, belt and airbag each halve.',
        },
      ),
      rule(
        'tristat/shock',
        'Shock',
        [
          'When you take more damage than your SV, roll Soul. If you fail, everything is at +1 for one round per point you failed by, and for at least one.',
          'If the damage is more than twice your SV, failing leaves you incapacitated for that long. Even a success then gives the +1, normally for as many rounds as the dice showed.',
          'A new shock makes it last longer. If it incapacitates you, the rounds you had left at +1 are added to that.',
          ruling(
            'Count damage after armour. You have a single count of rounds, in the worse of the two states, and it goes down as each of your turns ends.',
          ),
          ruling(
            'The +1 is on all rolls of two dice, and never grows to +2. While incapacitated you can’t act, defend, hold on to anything or make a check.',
          ),
          ruling(
            'The +1 also counts while you are incapacitated. Someone who is down makes no roll, and their count stands still. A shock taken in a tie doesn’t count down on that turn.',
          ),
        ],
        {
          example:
            'With SV 12 and Soul 5 you take 14 and roll 7: +1 for 2 rounds. Had it been 25 damage, you would be incapacitated for 2.',
          gist: 'Over SV: fail Soul for +1, a round per point. Over 2 × SV: incapacitated instead, and +1 on a success.',
        },
      ),
      rule(
        'tristat/hit-points',
        'Unconscious, dying and dead',
        [
          'Under 0 HP you are unconscious, and will die without a hospital or someone who has the medical skill. Under −20 HP you are dead.',
          ruling(
            'The rules don’t say how long dying takes, so the GM decides. The dead stay dead when their sheet changes.',
          ),
          ruling(
            'Anyone with the medical skill can stop the dying, without a roll. New damage starts it again. Whoever is tended counts as nursed until they wake.',
          ),
        ],
        {
          example: 'At exactly 0 you are still awake, and at exactly −20 still alive.',
          gist: 'Under 0: unconscious and dying. Under −20: dead.',
        },
      ),
    ),
    group(
      'Recovery',
      rule(
        'tristat/revive',
        'Bringing someone round',
        [
          'First aid is a medical roll, and emergency response helps. If it succeeds, someone under 0 HP wakes up at 0. A fumble can cost them HP, but not their life.',
          'In the care of someone with the medical skill, an unconscious patient gets back their Body in HP each hour, and wakes on reaching 0.',
          ruling(
            'You get one try each time they go down, apart from any treatment of their wounds. A fumble costs nothing unless the GM names a figure.',
          ),
          ruling(
            'These points come back at full speed whatever the multiplier, starting with the slowest wound. Under 0 HP nobody heals without care.',
          ),
          ruling('Anyone may try first aid, and the patient wakes lying down.'),
        ],
        {
          example: 'A nursed patient with Body 4 at −7 HP wakes 2 hours later, with 1 HP.',
          gist: 'Medical: wakes at 0 HP.',
        },
      ),
      rule(
        'tristat/healing',
        'Healing',
        [
          'You get back your Body in HP each hour. Being nursed doubles it, and staying active halves it.',
          'Critical wounds must heal first, beginning with the highest multiplier. A ×2 wound heals only every second hour, a ×3 wound every third, and so on.',
          ruling(
            'A wound is as big as the HP it took. Of two alike, the older heals first, and all normal damage counts as one wound. Points left over when a critical wound closes are lost.',
          ),
          ruling(
            'Only the wound that is first in line gathers hours, and it keeps them if it is treated or overtaken. Nursing and activity change the points, rounded once, and not the wait. It makes no difference how you split up the hours.',
          ),
        ],
        {
          example:
            'With Body 6, a ×2 wound of 12 takes 4 hours of rest. Only then does other damage begin to heal.',
          gist: 'Body an hour; nursed ×2, active ½. A ×M wound heals first, every M hours.',
        },
      ),
      rule(
        'tristat/treatment',
        'Treating critical wounds',
        [
          'With the right specialisation, a medical roll makes critical wounds heal faster. Emergency response takes 1 off one wound’s multiplier, and can be tried once on each wound.',
          'Surgery removes the multiplier altogether. It can be tried on a patient once a day.',
          ruling(
            'Surgery turns all of the patient’s wounds into normal ones. Neither gives back any HP. The GM may accept another specialisation for either.',
          ),
          ruling('A day is 24 hours from the last try. There is no surgery during a fight.'),
        ],
        { gist: 'Emergency response: multiplier −1. Surgery: ×1.' },
      ),
      rule(
        'tristat/energy',
        'Energy',
        [
          'Each hour of rest gives back EP equal to half of Mind + Soul.',
          ruling('Powers use up EP. Take off by hand any that you spend on something else.'),
        ],
        { example: 'Mind 7 and Soul 6 give back 7 EP an hour.' },
      ),
    ),
    belongings,
    conditions([
      'Grabs, tackles and the other wrestling attacks are attacks. Rolls to escape, to hold on and to keep a weapon are checks, as are those against shock. A hold stays as it is, and penetration doesn’t change extra protection.',
      'A condition that comes in a tie does nothing to those in it until the tie is over, and none of theirs ends before then. Outside a fight each action counts as a round for the one who takes it.',
    ]),
    powers({
      use: 'A 2 always works and a 12 never does, and neither does more. The pinned can use no power, and the subdued none that is hostile. A hold doesn’t hinder it.',
      cost: 'A power may cost EP, and can’t be used with too few left.',
    }),
    morale(
      'Those who flee leave their melees and let go of whomever they hold. The held, the subdued and the incapacitated give up instead. Whoever is brought back acts from the next round. The question waits until a tie that has begun is over.',
    ),
    board,
    ADVENTURES.en(
      'The figures for surprise are only in the book, so the surprised get our condition Surprised for the first round. There are no rules for chases: flight and pursuit are plain fights.',
    ),
  ],
} satisfies Reference;
