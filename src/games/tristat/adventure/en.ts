export default {
  about: {
    name: 'Till the Cows Come Home',
    notes: `A monster hunt of Rollunder’s own, for about three adult players and an hour. The heroes work for the Unit for Irregular Game. You needn’t know the rules: each scene’s notes tell you what you need.

### What is really going on
In the famine autumn of 1867 the milkmaid Liisa was sent onto the bog after the farm’s last cow, and told not to come back without it. She found only its bell. The cow walked home by itself that night, and nobody went to tell her.

Last week a peat harvester dug her up. A dealer bought her, and took the bell out of her hands. Now she follows it, calling. She means no harm, and the call kills all the same. Bullets stop her. So does the news.

### How to run it
Read the scene aloud, and ask what they do. A failed roll costs something, and never stops the story. {{app.undo}} takes anything back.`,
  },
  office: {
    scene: {
      name: 'Eight minutes to four',
      recap: 'The cows of three municipalities stood staring at Oulu harbour.',
      text: `A Friday in November, at the Unit for Irregular Game. Your boss already has her coat on.

“Since Tuesday, every cow in three municipalities has stood facing Oulu harbour. Last night a docker walked off the quay. He says he was being called in for supper.”

She drops a file on the desk. “You have eight minutes. Who are you, and what do you want to know?”`,
      notes: `1. Let each player say who they are, and what they did to be transferred here.
2. Tap **Read the file**. However it goes, show **Waybill** and **The docker’s statement**.
3. {{running.loot}} gives them what the store will sign out. Then on to the harbour.

### Rolling
Roll two dice and add them up. *Low is good:* the number that the app asks for, or less, succeeds. A skill comes off the roll, so here minus helps and plus hurts. Two ones always succeed, and two sixes always fail. Tap the faces that came up, or {{play.app-rolls_other}}.`,
    },
    boss: {
      name: 'Marjatta Routa',
      notes:
        'Head of unit. Never raises her voice, or her eyes from the clock. Wants it over by Monday, with receipts. “It is not a ghost. We have no budget line for ghosts.”',
    },
    file: {
      name: 'Read the file',
      text: 'Forty pages, thirty of them about cows.',
      passed:
        'You lay a ruler on the map. Before Tuesday the cows faced Kuikkasuo bog, where a peat harvester stopped work and has not said why. Whatever they hear has been moved.',
      failed: 'You learn a good deal about milk quotas.',
    },
    waybill: {
      name: 'Waybill',
      text: `From: Kuikkasuo Peat Ltd\\
To: Silfverberg Antiques, Warehouse 9

- Garden ornament, leather, 158 cm
- Cowbell, iron

*Keep damp. Do not separate.*`,
    },
    statement: {
      name: 'The docker’s statement',
      text: `“It was a woman’s voice, high, from a long way off. The same word over and over. Something like *apple*.

I wasn’t frightened. I just felt I had been out long enough.”`,
    },
  },
  harbour: {
    scene: {
      name: 'The quiet harbour',
      recap: 'They got into Warehouse 9 by night.',
      text: `Past midnight, in sleet. Several hundred gulls stand on the asphalt, facing Warehouse 9. Not one makes a sound.

There is a light in the watchman’s hut, and an icy ladder to the warehouse roof. At the door a man is smoking, in ear defenders, with one hand inside his coat.

How do you get in?`,
      notes: `- *The hut:* tap **Talk to the watchman**. If that fails, there is still the ladder or the door.
- *The ladder:* tap **Up the ladder**, and **Five metres of air** if anyone fails. They get in either way.
- *The door:* the smoker backs inside, and they can follow.

With the watchman’s key, or if nobody fell, tap **The upper hand**. It makes every roll 1 easier for ten minutes of the story, which lasts through the next fight.

### Damage
Damage comes off HP, after armour. Below 0 a hero is unconscious and needs care, and below −20 dead. A hit greater than their SV also calls for a {{field.soul}} roll against shock. The app asks for it.`,
    },
    watchman: {
      name: 'Pentti',
      notes:
        'Night watchman, eleven days from his pension. Wants to have seen nothing. Switched his hearing aid off on Tuesday. “Five men went in. They have ordered pizza twice. Nobody has come out to pay.”',
    },
    talk: {
      name: 'Talk to the watchman',
      text: 'He looks at your badge, then at his crossword.',
      passed:
        '“I can’t give you the side door key,” he says, and puts it on the counter. “The gentleman took a bell out of the crate. That was when it started.”',
      failed:
        '“Office hours are eight to four.” He pulls the blind down. From behind it: “It’s the bell she wants. I didn’t say that.”',
    },
    ladder: {
      name: 'Up the ladder',
      text: 'The rungs are glazed with ice. The last inspection sticker is from 1994.',
      passed: 'You reach the skylight. It is open already, and there is peat on the latch.',
      failed: 'Near the top, a rung comes away in your hand. You have time to look at it.',
    },
    fall: {
      name: 'Five metres of air',
      text: 'The gulls step aside without turning their heads. From down here you can see that the loading hatch was open all along.',
    },
    edge: {
      name: 'The upper hand',
      text: 'You are inside, in the dark, and nobody knows it. You take your time, and count them.',
    },
  },
  warehouse: {
    scene: {
      name: 'Warehouse 9',
      recap: 'The crate was empty, and armed men guarded a cowbell.',
      text: `Under the only lamp lies a long crate. The lid has been pushed off from inside. Wet, bare footprints lead to the wall, and up it.

Armed men in ear defenders stand round a gentleman who is clutching a cowbell. They have not slept since Tuesday. One of them is holding a grenade like a rosary.

They can’t hear you. What do you do?`,
      notes: `They need the bell. To talk, someone must write a sign: tap **Hold up a sign**, and a success skips the fight. Otherwise tap **Creep closer** and begin the fight: if nobody failed, the gunmen are surprised. Either way, end with **The bell**, the loot and **Two hours north**. Time that passes ends shock, and reloads the guns.

### A gunfight
The app says whose turn it is. Tap {{offer.attack}}; whoever is hit may roll to defend. Drag a token to move, and stay behind crates: cover is +2 on the shot. On the gunmen’s turn, tap {{run.play}}. The grenade catches everyone within 5 m, so tell the players to spread out. If it misses, you say where it lands: {{offer.land-miss}}.

When the foreman or half the men are down, the app asks whether the rest give up. They aren’t paid enough not to. {{offer.first-aid}} can wake a hero who is below 0. The book, {{running.to-story}}, brings you back here.

*If the heroes lose,* a scream takes out every window, and the gunmen run. The bell is left on the floor. Win or lose, Pentti comes with his first aid box: raise anyone below 20 HP to 20, with {{offer.set-status}}.

*Two heroes:* {{running.fit}} to 2 gunmen. *Four:* 5 gunmen. *Five:* 6.`,
    },
    dealer: {
      name: 'Kaj Silfverberg',
      notes:
        'Antique dealer, in a camel coat. Hides when the shooting starts. Wants to be rid of the bell, but not at a loss. “She only comes closer when it rings. And it has started ringing *by itself*.”',
    },
    sign: {
      name: 'Hold up a sign',
      text: 'You have a marker pen and the lid of a pizza box. What do you write?',
      passed:
        'The foreman reads it twice, and his chin trembles. He takes the bell from his employer and slides it across the floor. Then he asks, on the box, if he can have that in writing.',
      failed:
        'The foreman squints. He has left his glasses in the van. Something creaks overhead, and everybody shoots.',
    },
    creep: {
      name: 'Creep closer',
      text: 'They can’t hear you. But they are looking everywhere.',
      passed: 'You reach the crates unseen.',
      failed: 'You meet a pair of red eyes. He seems almost relieved that you are only people.',
    },
    miles: {
      name: 'Two hours north',
      text: 'You have time to reload, to stop shaking, and to argue about whose coat that is.',
    },
    clue: {
      name: 'The bell',
      text: 'It is as cold as a well. KUIKKALA is scratched on its lip: a farm, two hours to the north. It gives one small clank.\n\nOn the roof, bare feet stop walking.',
    },
    bell: 'Iron cowbell',
    foreman: 'Foreman',
    gunman: 'Sleepless gunman',
  },
  road: {
    scene: {
      name: 'Highway 20',
      recap: 'Something followed the bell north, calling.',
      text: `Spruce, sleet, spruce. The bell lies on the back seat, wrapped in a coat. It rings once every kilometre.

There is something pale in the mirror, in the middle of the road. You are doing a hundred, and it is not getting smaller.

Then the headlights fill with cows. Who is driving?`,
      notes: `1. Tap **Through the herd** for the driver. If it fails, tap **The ditch**. The car still runs.
2. Tap **The call**, and **Nosebleed** if anyone fails. Ask them whose voice it was that used to call them in.

Keep it short, and don’t let them fight her here: whoever looks back sees only the road.

### Every number explains itself
After a roll, tap its line in the log to see the sum, and a part of the sum to see its rule. If you think that a modifier shouldn’t count, {{play.leave-out}} drops it and keeps the dice.`,
    },
    drive: {
      name: 'Through the herd',
      text: 'Sixty head of Ayrshire, across both lanes, all looking at your back seat.',
      passed:
        'Left, right, verge, left. A wet nose draws a line along every side window. Then the road is empty.',
      failed: 'You miss every cow. It is a fine piece of driving, and it ends where the road does.',
    },
    ditch: {
      name: 'The ditch',
      text: 'The brakes take most of it, and a birch takes the rest. As you push the car out, the cows make way for someone.',
    },
    call: {
      name: 'The call',
      text: 'It comes from just outside the window, high and clear and terribly tired. *Oooo-me-naaa. Come hooome.*',
      passed: 'You turn the radio up. The shipping forecast has never been so beautiful.',
      failed: 'You have the door open and one foot out before someone gets hold of your belt.',
    },
    bleed: {
      name: 'Nosebleed',
      text: 'Something warm runs over your lip. It tastes of bog water.',
    },
  },
  farm: {
    scene: {
      name: 'Aune’s kitchen',
      recap: 'Old Aune knew who: a milkmaid, sent after a cow in 1867.',
      text: `The last house before the bog has a light on. An old woman opens before you knock, and looks at the bell.

“That’s ours,” she says. “Shoes off.”

There is coffee. Outside, something walks slowly round the house, stops at the door, and does not come in. What do you ask?`,
      notes: `Tap **Get Aune to talk**. However it goes, show **Leaf from the family Bible**. Let the players work out what Liisa needs to hear: that *Omena came home*, and that *she may come in*. Aune gives them the loot.

### Patching up
They are safe here, since Liisa may not come in without the cow. Tap **Three hours on the bench**: at rest, a hero heals their {{field.body}} in HP each hour. Critical wounds heal more slowly, and {{offer.first-aid}} speeds one up. The {{screen.camp}} tab shows when each will be well.

Remind them that the {{items.trauma-kit}} works in a fight too.`,
    },
    aune: {
      name: 'Aune Kuikkala',
      notes:
        'Ninety-one. Says little, and refills cups unasked. Wants her family’s debt paid, and is ashamed to name it. “We have always left the porch light on. It was easier than going out there.”',
    },
    talk: {
      name: 'Get Aune to talk',
      text: 'She wipes a clean table for some time.',
      passed:
        '“Nine people lived through that winter on that cow’s milk. They could hear the girl calling for three nights. It was cold, and nobody went.” She takes down the Bible. “Somebody should tell her.”',
      failed:
        '“It looks like rain,” she says, and goes to bed. She has left the Bible on the table, open, with her glasses on the place.',
    },
    rest: {
      name: 'Three hours on the bench',
      text: 'The clock ticks. The steps go round and round. Towards five they stop, and go away to the bog, and that is worse.',
    },
    bible: {
      name: 'Leaf from the family Bible',
      text: `*4 September 1867.* Frost. Omena strayed. Sent the maid Liisa after her, and told her not to come back without the cow.

*5 September.* Omena came home by herself in the night, without her bell. God be thanked.

*9 September.* Quiet now.`,
    },
  },
  bog: {
    scene: {
      name: 'Kuikkasuo',
      recap: 'Before dawn they took the bell out to her, on the bog.',
      text: `Duckboards, mist, the hour before dawn. Small flames stand on the water.

She is waiting where the peat was cut: a woman tanned brown as a boot, with a birch switch in her hand. She sees the bell. She sees that there is no cow.

She draws breath, and goes on drawing it. What do you do?`,
      notes: `*Three* successes in all send her home, at **Speak to her** or, if they say that Omena came home, the easier **Tell her the news**. The app counts each. Every hero gets one try before she screams: then tap {{running.begin.fight}}. In the fight both checks are above a hero’s actions, and a try takes their turn ({{offer.other-action}}). At the third success, {{offer.end-fight}} is under ⋯.

### A power
Her {{powers.wail}} reaches everyone within 15 m and ignores armour. A {{field.soul}} roll resists it. It costs her EP, so it runs out. {{run.play}} uses it for you. A hero’s {{items.flash-grenade}} is a power too.

### The end
*If she goes home,* read: “She walks to the farm, wipes her feet, and goes in. In the morning there is some peat on the bench, and an empty coffee cup.”

*If she is put down,* read: “The bog takes her back, with the bell. On still evenings, one of the cows will lift its head.”

Show **The report**. Then tap {{evening.end}}, and award 2 points each.

*If the heroes lose,* Aune comes down the duckboards in her slippers and says it herself. The two go into the mist together. The heroes who live wake up in hospital, with a report to write.

*Two heroes:* {{running.fit}} to no flames. *Four or five:* 3 flames.`,
    },
    speak: {
      name: 'Speak to her',
      text: 'Her face turns towards you, with a creak. What do you say?',
      passed: 'The switch sinks a little. She is listening.',
      failed: 'She has heard people talk before. None of them was a cow.',
    },
    news: {
      name: 'Tell her the news',
      text: 'At the cow’s name, every flame on the bog leans towards you. Go on.',
      passed: '“Home?” she says. It is a very small voice, when she isn’t calling.',
      failed: 'She wants to believe you. But she was told, and she is a good worker.',
    },
    report: {
      name: 'The report',
      text: `At 6.12 the calling stopped. The subject is where she belongs. The cows are eating.

*Overtime not approved. Receipts by Monday. Well done. M. Routa*`,
    },
    caller: 'The Caller',
    flame: 'Bog flame',
  },
};
