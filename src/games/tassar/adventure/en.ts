export default {
  about: {
    name: 'The Great Sock Robbery',
    notes: `An adventure of Rollunder’s own, for about three heroes of seven and up. It takes an hour and two dice. You needn’t know the rules: each scene’s notes tell you what you need.

### What is really going on
Captain Gristle’s rats took the magpie’s egg, to make a pancake. Then the egg said *peep*. Now the Captain sits on it day and night, and his gang steals everything warm. The village blames the magpie, the magpie blames everyone, and a weasel has smelt breakfast.

### How to run it
Read the scene aloud, and listen to what the children want to do. Say yes when you can. A failed roll never stops the story, and {{app.undo}} takes anything back.`,
  },
  village: {
    scene: {
      name: 'Cold toes',
      recap: 'Every sock in Hazel Hollow had been stolen, and the magpie got the blame.',
      text: `You wake up with cold toes. Your socks are gone! So is every sock in Hazel Hollow, and the whole village is hopping about on one foot.

“It was the magpie!” shouts the Mayor. “It is *always* the magpie!”

But was it? Say who you are, and whom you want to ask.`,
      notes: `1. Let them talk to the villagers. That needs no dice.
2. Tap **Look for clues**. However it goes, the Mayor hands over **What is missing**, and **The note** hangs on the washing line. Ask what the stolen things have in common. (Nearly all are warm.)
3. Granny packs them a bag: tap {{running.loot}}. The trail leads to the stream.

### Rolling
Roll two dice and add them up. *Low is good:* the number that the app asks for, or less, succeeds. Tap the two faces that came up, or {{play.app-rolls_other}}. A double is extra good or extra bad, so make up something funny.`,
    },
    mayor: {
      name: 'Mayor Crumb',
      notes:
        'Puffs out his cheeks before he speaks. Wants a culprit by supper, and his proof is one feather. “I have thought about this for a *whole minute*.”',
    },
    granny: {
      name: 'Granny Thimble',
      notes:
        'Calls everyone “dumpling”. Wants her tea cosy back. “My silver spoon lay right beside it. What kind of magpie leaves a spoon?”',
    },
    midge: {
      name: 'Little Midge',
      notes:
        'Whispers, and tugs at sleeves. Wants somebody to listen for once. “The socks walked to the stream. They had tails. One of them said sorry.”',
    },
    clues: {
      name: 'Look for clues',
      text: 'Noses to the ground! Everyone rolls two dice.',
      passed:
        'There, in the mud: small footprints, with a wiggly line between them. No magpie drags its tail like that!',
      failed: 'You find a button, a beetle and a great deal of mud. The beetle hasn’t seen anything either.',
    },
    missing: {
      name: 'What is missing',
      text: `- 41 socks
- Granny’s tea cosy
- The Mayor’s hot water bottle
- The book *Lullabies for Beginners*

The gold chain and the silver spoon are still here.`,
    },
    note: {
      name: 'The note',
      text: `SORY. WE NEED THEM MOAR. IT MUSTNT GET COLD.

FROM NOBODY

(NOT THE RATS)`,
    },
  },
  stream: {
    scene: {
      name: 'The toad’s riddle',
      recap: 'The tracks led over the stream, where a toad had a riddle.',
      text: `The trail ends at the stream. On the far side, a striped sock is waving in the reeds.

There is a wobbly twig bridge, with nettles at the end of it. And there is a ferry, with a toad snoring in it. His sign says: ONE RIDDLE EACH WAY.

Which do you choose?`,
      notes: `- *The ferry:* show **The riddle**, and read it out. The answer is *an egg*. If they are stuck, tap **Think hard**. Those who solve it ride over, and skip the rest.
- *The bridge:* tap **Over the bridge**, then **Splash!** if anyone fails, and **Through the nettles**.

Everyone gets across. If they never woke the toad, he shouts the riddle after them. Don’t give the answer away: it is the best clue of the day.

### Getting hurt
The bar on a hero’s card shows how much more they can take. When it is empty they faint, and wake up later. {{conditions.chilled}} makes checks 1 harder for an hour in the story. The app keeps count of both.`,
    },
    toad: {
      name: 'Old Burble',
      notes:
        'Speaks… very… slowly. Wants to gossip, but has sworn not to say what the rats were carrying. “Nobody said… I couldn’t ask… a riddle.”',
    },
    bridge: {
      name: 'Over the bridge',
      text: 'The bridge is green and slimy, and it creaks. Tails out!',
      passed: 'Step, step, wobble, hop! You are over, with dry paws.',
      failed: 'Step, step, wobble… wobble… oh no.',
    },
    splash: {
      name: 'Splash!',
      text: 'SPLASH! You crawl up on the far bank, with chattering teeth and a tadpole in your pocket.',
    },
    nettles: {
      name: 'Through the nettles',
      text: 'The nettles are as tall as trees, and you have no socks. Who is tough enough?',
      passed: 'It only tickles.',
      failed: 'Ow! Ow! Ow! You invent a whole new dance.',
    },
    think: {
      name: 'Think hard',
      text: 'What is it? Scratch your ears and think.',
      passed: 'You remember seeing a house like that. It lay in a nest.',
      failed: 'All that you can think of is breakfast. How odd.',
    },
    riddle: {
      name: 'The riddle',
      text: `A little house without a door,\\
no window, chimney, stair or floor.\\
And who lives there, all folded thin,\\
must knock to get out, and not to get in.`,
    },
  },
  ferns: {
    scene: {
      name: 'Hands up, feet too!',
      recap: 'Under the ferns lurked rats with socks on their heads.',
      text: `The path winds in under the ferns. In the middle of it stands a very small rat, with a sock over his head.

“H-halt!” he says, to a mushroom. Then he turns round. “This is a robbery! Give me everything woolly. Please.”

Behind you, a bush sneezes. What do you do?`,
      notes: `If they are kind to Noodle, tap **Talk to the rats**: a success skips the fight. If it fails, or they draw weapons, tap **Who turns round?** and {{running.begin.ambush}} ({{running.begin.fight}}, if they all did). Either way Noodle tells them about the mill afterwards, and they get the loot.

### The first fight
The app says whose turn it is. It is an ambush, so a hero who didn’t turn round must first pass {{offer.snap-out}}. Then tap {{offer.attack}}: the lower the roll, the harder the hit. On the rats’ turn, tap {{run.play}}. When the app asks whether they give up, let them. The book, {{running.to-story}}, brings you back here.

End with **Catch your breath**: whoever is best at it gives {{offer.first-aid}} to the hurt.

Should the dice give a hero an injury for life, the app asks you first. Answer {{choice.lasting-injury.soften}}.

*If the heroes lose,* they wake up tucked in under a leaf, without their scarves. Noodle has stayed to say sorry.

*Two, four or five heroes:* have as many rats as heroes, with {{running.fit}}.`,
    },
    noodle: {
      name: 'Noodle',
      notes:
        'The smallest bandit. Says sorry all the time, and stays out of the fight. Wants the old Captain back. “He just *sits* there, in the mill. He hasn’t shouted at us for a week. It’s horrible.”',
    },
    talk: {
      name: 'Talk to the rats',
      text: 'The bushes are listening. What do you say?',
      passed:
        'One by one, the bushes stand up and take off their socks. “We don’t even *like* robbing laundry,” says the biggest. “Can you talk to the Captain?”',
      failed:
        '“That sounds fair,” says the little rat. But the bushes have socks over their ears. “GET THEM!”',
    },
    sneeze: {
      name: 'Who turns round?',
      text: 'Bushes don’t sneeze. Do they?',
      passed: 'You spin round, and see a tail. You are ready!',
      failed: '“Bless you,” you say politely. And then the bush jumps on you.',
    },
    breath: {
      name: 'Catch your breath',
      text: 'You sit in the moss for a good long while, and share some blueberries. One each is plenty.',
    },
    rat: 'Sock bandit',
  },
  meadow: {
    scene: {
      name: 'The magpie',
      recap: 'The magpie was no thief: she had lost her egg.',
      text: `You are halfway across the meadow when a shadow sweeps across the grass. Wings! Claws! A beak as long as a sword!

“Thieves!” screams the magpie. “Give it back! GIVE IT BACK!”

Her feathers are a mess, and she has been crying. Here she comes. What do you do?`,
      notes: `If anyone says the word *egg*, she lands at once, even in mid-fight ({{offer.end-fight}}, under ⋯). They have solved it! If they try other words, tap **Call to the magpie**: a success skips the fight. Otherwise tap {{running.begin.fight}}. When she has had enough she gives up or flies off, but not far: she soon sits down to sob.

Then show **Lost!** Will they promise to bring the egg home? End with **Sleep under her wing**.

### A flyer
She must pass a {{skills.fly}} check to dive. Paws and swords reach her only beside the hero she dived at, and every attack on her takes a {{field.speed}} check first. The app asks for it. While she is too high, throw something, or tap {{offer.end-turn}}.

### Camp
Each hour of rest heals one wound. The {{screen.camp}} tab has a cook and a nurse too.

*If the heroes lose,* she searches their pockets, finds no egg, and is terribly ashamed.

*Two heroes:* she begins tired, so give her 4 wounds with {{offer.damage}}. *Four or five:* change nothing.`,
    },
    magpie: {
      name: 'Madam Clatter',
      notes:
        'Says everything twice, twice! Wants her egg. She lost a feather while she searched the village. “Socks? Socks? What would I do with *socks*? Look at my feet!”',
    },
    call: {
      name: 'Call to the magpie',
      text: 'She is coming fast. What do you shout?',
      passed:
        'She brakes so hard that the dandelions go bald. “You haven’t got it? Haven’t got it? Then who has?”',
      failed: '“Fibs! Fibs!” she screams, and folds her wings to dive.',
    },
    sleep: {
      name: 'Sleep under her wing',
      text: 'The stars come out. The magpie spreads a wing over you, and for the first time today your toes are warm. Far away in the old mill, someone is singing. Very badly.',
    },
    lost: {
      name: 'Lost!',
      text: `ONE EGG. Blue-green, with freckles. Does not answer to any name yet.

Whoever finds it gets the shiniest thing I own.`,
    },
  },
  mill: {
    scene: {
      name: 'The old mill',
      recap: 'In the old mill Captain Gristle was sitting on the egg, and they got it back.',
      text: `Inside the old mill is a mountain of socks. On top sits Captain Gristle, the terror of the forest, singing a lullaby.

“One step closer and I bite,” he whispers. “You’ll *wake* it.”

Under him, in a tea cosy, something says: *peep*. What do you say to the Captain?`,
      notes: `He won’t fight, since he daren’t get up. Tap **Talk the Captain round**. If they were kind to Noodle, or promise that the Captain may visit, skip the roll: he says yes. Ask who carries the egg. Then tap **The weasel!** and {{running.begin.flight}}.

### A chase
On their turn each hero tries {{offer.escape}}. Ask how: under the wheel, or through the flour? The weasel rolls first, and the better he does, the harder it gets. Whoever is bitten may tumble, and then it is a fight for those who haven’t got away. The egg never breaks. End with **Home with the egg**.

The weasel is only hungry. A {{items.packed-lunch}} and a good story stop him too: {{offer.end-chase}}, under ⋯.

*If the heroes lose,* the magpie and the Captain arrive together, and the weasel leaves with a sock on his nose.

*Two, four or five heroes:* change nothing.`,
    },
    captain: {
      name: 'Captain Gristle',
      notes:
        'Growls, but in a whisper. Wants the egg to be safe, and is afraid he will never see it again. “It was going to be a pancake. Then it said *peep*. To *me*.”',
    },
    talk: {
      name: 'Talk the Captain round',
      text: 'The Captain narrows his one good eye. Everyone may say one thing. Who has the last word?',
      passed:
        '“Its mother,” he says, and his whiskers droop. “I forgot it had one.” He lays the egg in your paws. “Carry it like soup.”',
      failed:
        '“NEVER!” he roars, and jumps up. The egg rolls down the sock mountain, bump, bump, bump, right into your arms.',
    },
    danger: {
      name: 'The weasel!',
      text: 'Something long and thin slides in through the window. “I smell *breakfast*,” says the weasel.\n\n“Run!” cries the Captain. The egg is warm in your paws, and you have never felt so brave. Run!',
    },
    home: {
      name: 'Home with the egg',
      text: 'You lie in the grass and pant. The egg is whole. Down comes the magpie, and for once she says something only once: “Thank you.”\n\nBehind you come the rats, in a long row, carrying 41 socks.',
    },
    weasel: 'Slink the weasel',
  },
  feast: {
    scene: {
      name: 'Warm toes',
      recap: 'The egg hatched at the feast, and everyone’s toes were warm again.',
      text: `That night there is a feast, and everyone has socks on. Then, in the middle of the table: *crack!* Out pokes a wet little head. It looks at the magpie. It looks at Captain Gristle.

“Mummy!” it says, to both of them.

The Mayor turns to you. “Well? What shall we do with these rats? And what is the chick to be called?”`,
      notes: `The children decide, and the village does as they say. If they need ideas: the rats could wash 41 socks, or the Captain could babysit on Tuesdays. Does anyone think that the Mayor owes the magpie a sorry?

Tap **The sock dance**, show **The Order of the Warm Sock**, and tap {{running.loot}}: the village’s thanks, and the magpie’s shiniest thing.

### Growing
Tap {{evening.end}}, and give each hero 1 point of experience. It buys a level in any skill, with {{offer.improve}} on the {{screen.camp}} tab. Ask each child what their hero got better at today.`,
    },
    mayor:
      'Wants nobody to remember what he said about magpies. “I suspected the rats from the very first minute.”',
    chick: {
      name: 'The chick',
      notes: 'Knows two words, “peep” and “Mummy”. Wants to sleep in the tea cosy. Granny says that it may.',
    },
    dance: {
      name: 'The sock dance',
      text: 'The crickets strike up. The floor is newly polished, and you are all in your socks. Who dares to slide?',
      passed: 'You glide the whole length of the hall, spin round and bow. The village roars!',
      failed:
        'You glide the whole length of the hall, and on into the blueberry pie. The village roars even louder!',
    },
    order: {
      name: 'The Order of the Warm Sock',
      text: `Given to the heroes of Hazel Hollow, who asked when others shouted, and brought an egg home whole.

*Mayor Crumb, who knew all along*`,
    },
  },
};
