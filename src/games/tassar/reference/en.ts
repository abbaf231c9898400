import { ADVENTURES } from '../../../engine/adventures/reference.ts';
import { belongings } from '../../../engine/belongings/reference-en.ts';
import { conditions } from '../../../engine/conditions/reference-en.ts';
import { morale } from '../../../engine/morale/reference-en.ts';
import { powers } from '../../../engine/powers/reference-en.ts';
import { group, type Reference, rule, ruling, standIn } from '../../../engine/reference.ts';
import { SUGGESTED_HEROES } from '../../../engine/heroes/reference.ts';
import { DICE_TRAY } from '../../../engine/tray/reference.ts';

export default {
  title: 'Tassar & Morrhår',
  about:
    'Small animals go on big adventures in this game by Nils-Erik Lindström. These pages follow the rules summary by Alexandra and Martin Lignell. The letters in brackets are those on a Swedish character sheet. Distances are in decimetres (dm), and modifiers change your chance, so a plus is good for you.',
  groups: [
    group(
      'Characters',
      rule(
        'tassar/attributes',
        'Attributes and limits',
        [
          'Four numbers describe an animal: strength (STY), speed (SNA), knowledge (KUN) and toughness (TÅL). Every hero has size (STO) 1.',
          'Add toughness and strength to get the faint limit (MED). Add toughness once more to get the death limit (DÖD).',
          'The injury threshold (SKA) starts from toughness and is changed by the species, but never drops under 2.',
          ruling('You may write your own number over any value that the sheet works out.'),
        ],
        { example: 'With strength 4 and toughness 6, you faint at 10 wounds and die at 16.' },
      ),
      rule('tassar/species', 'Species', [
        'What kind of animal you are can change your attributes, your injury threshold and a few skills. Some have fur thick enough to protect them.',
        'An animal that once was a pet understands humans better. Tick it on the sheet.',
        standIn('The species that come with the app are our own. Change them, or add those in your book.'),
        ruling(
          'Type the attributes as your sheet has them, with the species’ changes already in them. They stay as they are if you pick another species or correct this one.',
        ),
      ]),
      rule('tassar/belongings', 'Belongings', [
        'Write down money, gear and any home as you like. The real prices are in the book.',
      ]),
      rule(
        'tassar/skills',
        'Skills',
        [
          'Each skill has a level (N) and leans on one attribute. Look the two up in the skill matrix to find your chance (CL).',
          ruling(
            'If you type a chance on the sheet, that is the one used, so a paper sheet can be copied as it is. You may try a skill at level 0.',
          ),
          standIn(
            'Our matrix gives attribute + level − 2, and we chose the attribute of each skill. You can type or paste in the book’s matrix, and add more skills. A chance stays marked until you have confirmed the skill’s attribute too, in the table of skills.',
          ),
          ruling('Outside the matrix, start from the nearest cell and count 1 for each step.'),
          standIn('Climbing, noticing, persuading and tracking are everyday skills that we have added.'),
        ],
        { example: 'Speed 6 and dodge at level 2 give a chance of 6 in our matrix.' },
      ),
      SUGGESTED_HEROES.en,
      rule(
        'tassar/experience',
        'Experience',
        [
          'Everyone earns 1 point when an adventure is over, or after each game night if the GM likes that better.',
          'Raising a skill by one level costs 1 point. Raising an attribute by one costs 4. Chances and limits rise with them.',
          ruling(
            'Points can’t make you bigger. If a skill has a typed chance, you are asked for its new one.',
          ),
        ],
        { example: 'For 6 points you can have +1 strength and 2 skill levels.' },
      ),
    ),
    group(
      'Checks',
      rule(
        'tassar/check',
        'Making a check',
        [
          'Roll two dice and add them. You succeed if the total is no higher than your chance. If no skill suits, use an attribute as the chance.',
          'Two ones never fail, and two sixes never succeed.',
          'When both dice show the same face, the result is special: the GM makes a success extra good, or a failure extra bad.',
          ruling(
            'Two ones are not special if the chance was under 2, nor two sixes if it was 12 or more. The chance after modifiers is the one that counts, however high or low.',
          ),
          ruling(
            'Your margin is the chance minus the roll. With two ones it is never under 0, and with two sixes never over 0.',
          ),
          ruling(
            'Doubles add nothing when you roll to defend, or to avoid an injury or a crash. A check that the GM asks for doesn’t take your action.',
          ),
        ],
        {
          example: 'At chance 8, a 2 and a 3 succeed with margin 3. A 5 and a 5 are a special failure.',
          gist: '2d6 at or under the chance. A double is special. 1+1 always succeeds, 6+6 always fails.',
        },
      ),
      rule(
        'tassar/retry',
        'Trying again',
        [
          'The GM may let you have another go. Each new try has a chance 1 lower than the one before, and when it would be 0 you must give up.',
        ],
        {
          example: 'At chance 4 you can try 4 times: at 4, 3, 2 and 1.',
          gist: '−1 more for each new try, until the chance would be 0.',
        },
      ),
      rule(
        'tassar/opposed',
        'Opposed checks',
        [
          'When one tries something and another resists, the one who resists rolls first. Their margin is subtracted from the other’s chance, so a bad roll makes it easier.',
          'Then the one who is trying makes a normal check, and that settles it.',
          ruling('A double means nothing extra for the one who resists.'),
        ],
        {
          example:
            'A mouse hides at chance 7 and rolls 5. The cat’s chance to find her drops from 8 to 6. Had she rolled 9, it would be 10.',
          gist: 'Subtract the resister’s margin from the other’s chance.',
        },
      ),
      rule(
        'tassar/support',
        'Helping out',
        [
          'One leads, and the helpers first check the same skill. Each success adds 1 to the leader’s chance, and each special success adds 2. All of them must know the skill.',
          ruling('Knowing a skill means level 1 or higher. A helper who fails does no harm.'),
          ruling('Anyone can help with an attribute check.'),
        ],
        {
          example:
            'The leader has 5. One helper succeeds and one rolls a special success, so she rolls against 8.',
          gist: 'Each helper’s success gives +1, a special success +2.',
        },
      ),
      rule('tassar/group-check', 'Asking everyone', [
        ruling(
          'The GM can ask several for the same check. Each rolls against their own chance, in any order, and succeeds or fails alone. Whoever fails may try again as usual.',
        ),
        ruling(
          'Unless the GM picks others, the heroes are asked, but not one who is dead, hidden, gone or outside the fight. One who is unconscious or surprised doesn’t roll.',
        ),
        ruling(
          'The GM can set a difficulty for any check. It comes off the chance, and one below 0 makes the check easier.',
        ),
      ]),
      DICE_TRAY.en,
    ),
    group(
      'The round',
      rule(
        'tassar/initiative',
        'Initiative',
        [
          'At the start of each round, everyone rolls one die and adds their speed. Turns go from the highest total down.',
          'On equal totals the faster animal goes first. If they are equally fast, they roll a die each until one wins. Turns are never shared.',
          ruling('Someone who joins in the middle of a round rolls at once, and acts in that round.'),
          ruling(
            'Unless the GM picks the fighters, a new fight takes in everyone, even those who fled or gave up earlier.',
          ),
        ],
        { gist: '1d6 + speed each round. On a tie the faster goes first, then roll off.' },
      ),
      rule(
        'tassar/turn',
        'Your turn',
        [
          'You get one action, and may move as many dm as your speed. Make the whole move either before the action or after it.',
          'These take your action: attacking, parrying, dodging, hiding, giving first aid, drawing a weapon, picking a thing up, getting up, readying a missile, moving a second time, and anything else that the GM says.',
          'These are free: letting go of a thing, throwing yourself down, saying a few words, parrying with boxing or fencing, using a shield, and anything else that the GM lets by.',
          ruling(
            'If you are lying down, get up before you move or tackle. Rising from a crouch is free. Claws, teeth and things to throw don’t need drawing.',
          ),
          ruling('When a fight is over, everyone who can gets up.'),
        ],
        { gist: 'One action, and a move of speed dm before or after it. Running is a second move.' },
      ),
      rule('tassar/delay', 'Waiting', [
        'Unless you are last in the round, you may hold your turn and see what happens. Later you can cut in on someone else, with both your action and your move.',
        ruling(
          'Whoever cuts in is dealt with first. If several want to, initiative decides. A turn still held when the round ends is lost.',
        ),
        ruling('You can wait only once in a round.'),
        ruling(
          'When an enemy declares an attack or a tackle that you see coming, you are asked whether to cut in. If you do, the enemy keeps the action and chooses again after your turn.',
        ),
      ]),
      rule(
        'tassar/surprise',
        'Surprise',
        [
          'The GM says who is caught off guard. They roll initiative like the others, but stand frozen until they pass a check on their turn. Passing lets them act right away, and failing means a new try next round.',
          'The chance is 6, or their best fighting skill: ranged, boxing, fencing, throwing, melee or brawling.',
          ruling('Use the higher of the two. New tries get no harder. Nobody can defend while frozen.'),
        ],
        { gist: 'Frozen until a check on their turn succeeds: 6, or the best fighting skill.' },
      ),
    ),
    group(
      'Armour',
      rule(
        'tassar/armour',
        'Armour and shields',
        [
          'Protection (SV) is subtracted from damage every time, without a roll. Heavy gear lowers your speed and your chances.',
          ruling(
            'One armour, one shield and fur all count together, and their penalties too. The app warns you if you hold a shield and a two-handed weapon.',
          ),
          ruling(
            'The penalty lowers speed, though not under 0, for initiative, moving and speed checks. It is taken once from a skill’s chance, even a typed one.',
          ),
          standIn('The riot shield’s figures are ours.'),
        ],
        { example: 'Heavy armour and a buckler protect 5. Speed 6 then counts as 4, and melee 9 as 7.' },
      ),
    ),
    group(
      'Melee',
      rule(
        'tassar/melee',
        'Melee attacks',
        [
          'Check your melee skill. If you hit, add your margin to the weapon’s attack value (AV) and subtract the target’s protection. What is left, if anything, becomes wounds.',
          'A special success may also cause a serious injury.',
          ruling(
            'You may use brawling instead when unarmed, boxing with your fists, or fencing with a rapier, sword or greatsword. Anyone can punch and kick.',
          ),
          ruling('Size, cover and lying down make no difference in melee.'),
        ],
        {
          example:
            'You roll 6 against chance 9 with an axe of attack value 3, and the rat has protection 1: 3 + 3 − 1 = 5 wounds.',
          gist: 'Wounds = margin + attack value − protection. A double may also injure.',
        },
      ),
      rule(
        'tassar/parry',
        'Parrying and dodging',
        [
          'You can spend your action on parrying or dodging an attack. It is an opposed check in which you roll first, and your margin is subtracted from the attacker’s chance. A hit does its damage from that new chance.',
          ruling(
            'Choose before the attacker rolls, and only one defence for each attack. An ordinary parry uses the melee skill. Missiles can be dodged but not parried.',
          ),
          ruling('You can’t defend against an attack that you don’t see coming.'),
        ],
        {
          example:
            'You parry at 8 and roll 6, so the attacker’s 7 becomes 5. Had you rolled 10 it would normally become 9: a poor parry can be worse than none.',
          gist: 'Costs the action. The defender rolls first, and the margin comes off the attack.',
        },
      ),
      rule(
        'tassar/free-parry',
        'Free parries',
        [
          'A boxer, or a fencer with a sword-like weapon, can parry every attack without spending an action.',
          ruling(
            'It takes level 1 or higher, uses that skill’s chance, and works on any melee attack. These parries are the extra action that the two skills promise, so there is no second attack.',
          ),
        ],
        { gist: 'Boxing, or fencing with a sword-like weapon: any number, at no cost.' },
      ),
      rule(
        'tassar/tackle',
        'Tackling',
        [
          'Make an opposed check, where each of you uses the highest of brawling, boxing and speed. If you succeed, you both end up on the ground. If you fail, you fall alone.',
          ruling('Tackling takes your action, and resisting takes none. Nobody is wounded by it.'),
        ],
        { gist: 'Opposed: best of brawling, boxing, speed. Both fall, or only the tackler.' },
      ),
      rule(
        'tassar/flee',
        'Fleeing from melee',
        [
          'On your turn you can move out of reach, before or after your action. Each enemy in melee with you strikes at you straight away, for free. You may dodge one of those blows, also for free.',
          ruling(
            'They strike in initiative order, and you keep any free parries. Two fighters are in melee once one has attacked the other up close, unless the GM says otherwise.',
          ),
          ruling(
            'Each uses the weapon and skill that wound the most on average. Passengers leave with their carrier, and can be struck too.',
          ),
          ruling(
            'Fleeing and starting a chase are the only ways out. In melee you can’t run, hide, take to the air or shoot your opponent from afar, and a single move keeps you within reach. A melee ends when one of the two goes down or gives up.',
          ),
        ],
        { gist: 'Everyone in melee gets a free attack; one of them may be dodged for free.' },
      ),
    ),
    group(
      'Ranged attacks',
      rule(
        'tassar/ranged',
        'Shooting and throwing',
        [
          'Check ranged to shoot, or throwing to throw. Wounds and special successes are the same as in melee.',
          'A target inside the weapon’s range is at range step (SA) 0. Each further length of that range is one more step, as far as you like.',
          standIn('Only the stone has the game’s own figures. Those of the other ranged weapons are ours.'),
        ],
        { example: 'A stone has range 5. A crow 14 dm away is at step 2.' },
      ),
      rule(
        'tassar/ranged-modifiers',
        'What changes a shot',
        [
          'Distance: −1 for each range step, and −4 if the target is within 1 dm.',
          'The shooter: −1 after moving this round, and −1 when riding.',
          'The target: −1 if crouching or kneeling, −2 if lying down, −1 if flying or riding a flyer, and +2 if it suspects nothing. Its moving doesn’t matter.',
          'Cover: −1 if half of the target is hidden. If all of it is, you can’t shoot.',
          'Size: +1 for each step that the target is bigger than you, and −1 for each step smaller.',
          'If the target dodges, its margin is subtracted from your chance.',
          ruling(
            'All that apply are added together. Dodging takes the target’s action, and a dodge that fails has no effect.',
          ),
        ],
        {
          example: 'Your chance is 8, and the target is at step 1 and lying down: 8 − 1 − 2 = 5.',
          gist: 'Each range step −1 · within 1 dm −4 · shooter moved −1, riding −1 · target crouching −1, prone −2, half cover −1, flying −1, unaware +2 · size ± the difference.',
        },
      ),
      rule(
        'tassar/reload',
        'Reloading',
        [
          'You need one round to ready a sling, a bow or something to throw, and five rounds for a crossbow.',
          ruling(
            'Each of those rounds takes your action, and you can pause and go on later. All weapons are ready when a fight begins.',
          ),
          ruling('After a throw you have to get ready again, whatever you throw next.'),
        ],
        {
          example: 'A bow that shoots in round 2 can shoot again in round 4, and a crossbow in round 8.',
        },
      ),
      rule(
        'tassar/stray-shot',
        'Stray shots',
        [
          'A miss can hit someone else. The GM says who is in the way, and you roll for each, starting with the closest. The chance is 5, or your attack’s chance if that was lower.',
          ruling('The missile stops at the first one hit, who can’t defend and is wounded in the usual way.'),
        ],
        { gist: 'After a miss: chance 5 at most for each one in the way, nearest first.' },
      ),
    ),
    group(
      'Flyers and beasts',
      rule(
        'tassar/flying-attack',
        'Attacks from the air',
        [
          'A flying beast has to pass a fly check on its turn, or it can’t attack that round. If it passes, it can swoop on anyone who can be reached from above.',
        ],
        { gist: 'A fly check first, every round.' },
      ),
      rule('tassar/passengers', 'Riding a flyer', [
        'Passengers share their beast’s turn, and the fastest goes first.',
        'From its back you need a ranged weapon or a long one, such as a pike, lance or halberd. If you hang below it or are held in its claws, you can strike with anything.',
        'You can strike only at the beast’s own target and those close by. Your shots count as range step 1 at best.',
        ruling('If the beast fails its fly check, you can shoot but not strike.'),
        ruling('The beast acts before its passengers.'),
      ]),
      rule(
        'tassar/attack-flyer',
        'Attacking a flyer',
        [
          'From the ground, you can shoot at a flyer or its passengers, at range step 1 at best. To strike, you must be the one it attacked, or be able to get there.',
          'Either way it passes quickly, so make a speed check first.',
          ruling('Shots need that check too. If you fail, your action is gone but your weapon stays loaded.'),
          ruling('After it has swooped, it can be struck until its next turn.'),
        ],
        {
          example:
            'Shooting at a nearby flyer of your own size is at −2: −1 for the range step, and −1 because it flies.',
          gist: 'A speed check first. Shots count as range step 1 at best.',
        },
      ),
      rule('tassar/beasts', 'Beasts', [
        'A beast’s attributes are just chances to roll against. They don’t say how strong or fast it is next to a hero.',
        'A beast of size 2 or less has its own movement (FÖR). One of size 3 or more is so big that it can step anywhere among small animals and attack whom it likes.',
        ruling(
          'Size 2 fights by the normal rules. A beast’s limits are worked out like a hero’s, and you can change them.',
        ),
      ]),
      rule(
        'tassar/giant-injury',
        'Hurting a giant',
        [
          'A special hit never gives a beast of size 3 or more a serious injury. Instead it checks its injury threshold, and the wounds are doubled if it fails.',
          ruling(
            'Subtract protection before doubling. Worn armour helps the check, which is skipped when the hit did no harm. Another giant can injure it in the normal way.',
          ),
        ],
        {
          example: 'A special hit puts 5 wounds through a fox’s fur. The fox fails its check and takes 10.',
          gist: 'Size 3+: a special hit doubles the wounds unless it passes its threshold.',
        },
      ),
    ),
    group(
      'Harm and healing',
      rule(
        'tassar/wounds',
        'Wounds, fainting and death',
        [
          'Wounds (KP) start at 0 and count upwards. When they reach your faint limit you pass out, helpless, for as many minutes as two dice show. You come round with wounds equal to that limit.',
          'If they reach your death limit, you die.',
          ruling(
            'You faint only at the moment when you are wounded, so once awake you stay up until the next wound. Waking never adds wounds, and being healed to under the limit wakes you straight away.',
          ),
          ruling(
            'New wounds don’t make the faint last longer. Rounds take no time on the clock, so you lie there until the GM lets time pass.',
          ),
          ruling(
            'You wake lying down. While unconscious, dead or frozen by surprise, you make no roll to defend, resist, swim, land or hold on. Your body still stands up to poison and injuries as usual.',
          ),
          ruling(
            'A flyer that goes down in the air falls with its passengers, from a height that the GM gives. Where nobody is asked, as in the odds and the lab, it is 6 dm, or nothing just after a swoop.',
          ),
        ],
        {
          example:
            'Your limits are 10 and 16, and you have 13 wounds. The dice show 8, so in 8 minutes you wake with 10.',
          gist: 'At the faint limit: out for 2d6 minutes, and wakes at it. At the death limit: dead.',
        },
      ),
      rule(
        'tassar/serious-injury',
        'Serious injuries',
        [
          'When you risk a serious injury, check your injury threshold, adding the protection of the armour you wear. If you succeed, or if no wounds got through at all, you escape it.',
          'Otherwise check toughness. Success means that the injury heals in as many weeks as one die shows, and failure that it is for life. Then roll for the part of the body, which you can’t use.',
          ruling('Shields and fur don’t help the first check.'),
          standIn(
            'The table of body parts is ours, and gives no penalties. You can change it, and any part can have a note and a modifier of yours.',
          ),
          ruling(
            'Such a modifier counts on all skill and attribute checks, but not on the two above. The part is rolled with two dice if the table goes past 6.',
          ),
        ],
        {
          example:
            'Threshold 4 and light armour make the chance 5. You roll 8 and are injured, but pass the toughness check, so it will heal.',
          gist: 'Check injury threshold + armour. If it fails, check toughness: 1d6 weeks, or for life.',
        },
      ),
      rule(
        'tassar/healing',
        'Healing',
        [
          'A first aid check that succeeds takes away as many wounds as one die shows.',
          'A good meal takes away 1 wound from all who share it. The cook needs level 1 or higher, and must pass a cooking check.',
          'Every hour of rest or sleep takes away 1 wound.',
          'All wounds go if you sleep a whole night in the care of someone who passes a medicine check.',
          ruling('You can have all of these, down to 0 wounds. None of them cures a serious injury.'),
          ruling(
            'First aid that fails can be tried again, with the usual penalty. A night is 8 hours, with one medicine check for each patient. Nobody eats while unconscious.',
          ),
          ruling(
            'In camp the fainted wake before anyone is treated or fed, and only those who are in the camp rest.',
          ),
        ],
        {
          example: 'You have 8 wounds. First aid takes 3, supper 1 and a 2-hour nap 2, which leaves 2.',
          gist: 'First aid 1d6 · a good meal 1 · each hour of rest 1 · a night with medicine: all.',
        },
      ),
    ),
    group(
      'Hazards',
      rule(
        'tassar/fall',
        'Falling',
        [
          'Pass a speed check and the fall counts as half as high. Less than 3 dm is harmless.',
          'From higher up, the ground attacks you with chance 12, and an attack value of 1 for every whole 3 dm. Protection helps as usual. A long fall also risks serious injury.',
          ruling(
            'Halve the height before anything else, and don’t round it. Someone unconscious gets no speed check. A double on the fall’s roll brings no extra risk, and two sixes miss.',
          ),
          ruling('Passengers fall with their carrier.'),
        ],
        {
          example:
            'You fall 7 dm and fail the speed check. The fall rolls 9: margin 3 + attack value 2 = 5 wounds.',
          gist: 'A speed check halves it. An attack at 12, with attack value 1 per full 3 dm.',
        },
      ),
      rule(
        'tassar/drowning',
        'Drowning',
        [
          'In rushing water, or when swimming with a serious injury, check swim every round. If you fail, you begin to drown.',
          'You take 1 wound each round while you drown or are held under. A friend can rescue you with a rope or something that floats.',
          ruling('You also save yourself by passing a later swim check. Protection is no help.'),
          ruling('Someone unconscious drowns without a check.'),
          ruling(
            'The checks begin as soon as a swimmer is injured. Outside a fight one success gets you across, and so does being afloat when a fight ends.',
          ),
        ],
        { gist: 'A swim check each round. Drowning gives 1 wound a round.' },
      ),
      rule(
        'tassar/poison',
        'Poison',
        [
          'Make an opposed check between your toughness and the poison’s potency (POT). If you fail, you take its damage (SVK) as wounds.',
          ruling('The poison rolls first, and you roll last. Protection is no help.'),
        ],
        {
          example: 'Potency 7 rolls 4, so your toughness of 8 counts as 5.',
          gist: 'Opposed: toughness against potency. A failure takes its damage.',
        },
      ),
    ),
    group(
      'Chases',
      rule('tassar/chase-start', 'Starting a chase', [
        'A chase begins when somebody tries to get away. In a fight, only the one with the highest initiative can start one.',
        'Those who run, fly, swim or drive are participants, and those who are carried are passengers. Your chase value is your speed if you run, and otherwise the chance of the skill you use.',
        'Each round, participants roll one die and add their chase value. From the highest down, each makes one manoeuvre.',
        ruling(
          'Ties are settled as in a fight. Drivers use speed, unless you add a skill for it. Passengers get a normal action when their carrier has its turn.',
        ),
        ruling(
          'Starting the chase takes no roll. During it, flyers need no fly check to attack, and others no speed check to attack them.',
        ),
        ruling(
          'From a fight it starts between rounds, or on your own turn before your action. Your first manoeuvre opens on Escape.',
        ),
      ]),
      rule(
        'tassar/manoeuvres',
        'Manoeuvres',
        [
          'A manoeuvre is an opposed check of your chase value against an enemy’s. It costs them nothing to resist.',
          'Attack: use your weapon skill instead. A hit wounds as usual, and forces a crash check.',
          'Hide: roll against each pursuer who is left. Fool them all, and the chase is over.',
          'Position: you get a bonus on your next action against that enemy. Disrupt: the enemy gets a penalty on their next action.',
          'Trick: a big bonus for you or a big penalty for them, which you pick before rolling. If it fails, make a crash check.',
          'Escape: that enemy can do nothing more to you. Other action: a plain check, just as in a fight.',
          standIn('The sizes of the bonuses and penalties are ours, and you can change them.'),
          ruling(
            'Hiding uses the hide skill. A bonus or penalty lasts for one action, and two of the same kind don’t add up.',
          ),
          ruling('An action with no roll doesn’t use one up. Only those who flee can hide or escape.'),
          ruling('Parrying or dodging a passenger’s attack is free too.'),
        ],
        { gist: 'Opposed chase values: attack, hide, position, disrupt, trick or escape.' },
      ),
      rule('tassar/chase-end', 'How a chase ends', [
        'The chase is over when the quarry hides or gets away. It also stops when anyone crashes, and then a fight begins.',
        ruling('That fight is between those who were still in the chase.'),
        ruling('When a chase ends, passengers get off their vehicle.'),
      ]),
      rule(
        'tassar/crash',
        'Crashing',
        [
          'Check your chase value when you are hit, when a trick fails, or when a manoeuvre is a special failure. If the check fails, you crash.',
          'Add how much you failed by to the crash’s attack value. The animal or vehicle takes that much damage, multiplied if its size is over 1.',
          'Each passenger checks strength or speed, whichever is higher, and is unhurt on a success.',
          ruling(
            'One mishap means one check, and a hit on a passenger means none. Passengers use their own margin and size, and a driver counts as a passenger. Damage to a vehicle is only noted. Protection is subtracted last.',
          ),
          standIn('The attack values of crashes are ours, and so is using the size as the multiplier.'),
          ruling(
            'A participant who goes down, by any cause, crashes without a check, as if it had failed by 1. Anyone else who can’t roll fails by 1 too.',
          ),
        ],
        {
          example:
            'Running with speed 5, you roll 9. You failed by 4, and with attack value 1 that makes 5 wounds.',
          gist: 'After a hit, a failed trick or a special failure. Wounds = failed by + attack value.',
        },
      ),
    ),
    belongings,
    conditions([
      'A tackle and a free attack are attacks. Resisting a tackle, or an attack in a chase, is a defence. Manoeuvres, first aid and the checks against poison and serious injury are checks.',
      'Without the action you make no free attacks, but you can still parry and dodge. Without the move you can’t swoop, climb on or off, manoeuvre, resist a manoeuvre or keep your head above water. A flyer stays in the air.',
    ]),
    powers({
      use: 'A special result is for the GM to tell, and in a chase a special failure forces a crash check. A hostile power ends hiding, and a waiting enemy may break in before it. In a chase it reaches rivals and those who go the same way. A touch reaches between the air and the ground only after a swoop.',
      cost: 'Powers cost no points in this game.',
    }),
    morale(
      'Those who flee get the free attacks of everyone who is in melee with them, and take their passengers along. The frozen, the drowning and those who are carried in the air give up instead. To go after them, start a chase.',
    ),
    group(
      'The board',
      rule(
        'board/optional',
        'Playing on a board',
        [
          ruling(
            'A scene has a board or none. A board measures distance, cover and the line of fire for you. Only the GM may give another figure, and then that one counts.',
          ),
          ruling(
            'The GM may put anyone anywhere at any time, which is no move. Whoever has no place on the board plays as if there were none.',
          ),
          ruling('A chase has no board. The fight after it begins on the same one.'),
        ],
        { example: 'You stand 12 dm from a rat, and the GM says 3 dm. The shot is at 3 dm.' },
      ),
      rule(
        'board/distance',
        'Distance',
        [
          ruling(
            'An animal is a disc, as many dm across as its size and at least 1. Distance is the gap between two discs in a straight line, rounded to a tenth.',
          ),
        ],
        {
          example:
            'Two mice whose centres are 10 dm apart are at 9 dm. If one is a cat of size 4, it is 7.5 dm.',
        },
      ),
      rule(
        'board/reach',
        'Reach',
        [
          ruling(
            'A blow, a tackle, first aid and climbing on reach 1 dm, and a long weapon 2 dm, but never through a wall. A passenger reaches, and is reached, from the edge of the carrier.',
          ),
          ruling('Two who have fought are in melee until neither reaches the other.'),
        ],
        { example: 'Across a gap of 1 dm a sword reaches. Across 2 dm only a pike does.' },
      ),
      rule('board/sight', 'Walls and doors', [
        ruling(
          'Walls and closed doors stop sight, attacks and movement. The line that counts runs from centre to centre, and is stopped if it so much as touches a wall.',
        ),
        ruling(
          'Opening or closing a door within reach is free, once on each of your turns. The GM can lock a door.',
        ),
      ]),
      rule(
        'board/cover',
        'Low things',
        [
          ruling(
            'A log, a rock or a crate stops neither sight nor movement. A target is half in cover, for −1, from a shot that crosses one within 2 dm of the target’s centre. It doesn’t cover anyone in the air.',
          ),
        ],
        {
          example:
            'A log just in front of a rat covers it from your sling. It doesn’t cover you from the rat’s.',
        },
      ),
      rule(
        'board/move',
        'Moving on a board',
        [
          ruling(
            'A move takes the shortest way round walls and closed doors, up to your movement. A longer one is a run, of up to twice that, and takes your action too. An action can begin with a move.',
          ),
          ruling(
            'You may pass through others, but not stop on anyone who is up. A crack under a quarter of a dm wide is no way through. Outside a fight you go as far as you like, but walls still count.',
          ),
          ruling(
            'A beast of size 3 or more goes as far as it likes and steps across currents or stands in them, unless its sheet gives it a movement. Walls stop it too. Passengers go with their carrier, and get off beside it.',
          ),
        ],
        {
          example:
            'With speed 6 you can walk to a spot 6 dm away. If a wall makes the way there 10 dm, it takes a run.',
        },
      ),
      rule('board/leaving-melee', 'Stepping out of reach', [
        ruling(
          'A move that ends out of the reach of someone you are in melee with is fleeing. Only those whose reach you leave get a free attack, and the screen shows them before you move.',
        ),
        ruling(
          'If a free attack brings you down, you fall where you stood, and the action that was to follow is lost.',
        ),
      ]),
      rule(
        'board/line-of-fire',
        'The line of fire',
        [
          ruling(
            'Everyone whose disc the line crosses between you and your target can be hit by a miss, nearest first. The unconscious, the prone and those in the air can’t.',
          ),
        ],
        {
          example:
            'A friend whose centre is 0.4 dm from the line is in it. At 0.6 dm, or behind the target, she is safe.',
        },
      ),
      rule('board/water', 'Water and air', [
        ruling(
          'Water is calm or a strong current. A move that enters a current ends there, and you are swimming until you leave it. So is anyone who lands in one, is put in one or begins a fight in one.',
        ),
        ruling(
          'A swimmer moves only in a round in which the swim check was passed. Outside a fight, one success lets you go on across.',
        ),
        ruling(
          'A flyer in the air passes over water and low things, but not through walls. A swoop takes it to any prey that it can see, and there it and its passengers can strike and be struck within reach.',
        ),
      ]),
      rule('board/veil', 'Veils', [
        ruling(
          'The GM can draw a veil over a part of the board, and lift it with a tap. Whoever is under one is hidden, unless they are a hero. A hero who steps under a veil lifts it.',
        ),
        ruling(
          'The picture and the walls under a veil are covered on players’ screens, but they are no secret: their devices have them.',
        ),
      ]),
    ),
    ADVENTURES.en('The surprised are frozen until they snap out of it. Flight and pursuit are chases.'),
  ],
} satisfies Reference;
