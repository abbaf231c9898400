import type { Wordings } from '../text.ts';

export default {
  'table.conditions': ['Conditions', 'Tillstånd', 'Tilat'],

  'effect.noAction': ['no action', 'ingen handling', 'ei toimintoa'],
  'effect.noMove': ['no move', 'ingen förflyttning', 'ei liikettä'],
  'effect.noDefence': ['no defence', 'inget försvar', 'ei puolustusta'],
  'effect.attacks': ['attacks {{amount}}', 'anfall {{amount}}', 'hyökkäykset {{amount}}'],
  'effect.defences': ['defences {{amount}}', 'försvar {{amount}}', 'puolustukset {{amount}}'],
  'effect.checks': ['checks {{amount}}', 'övriga slag {{amount}}', 'muut heitot {{amount}}'],
  'effect.initiative': ['initiative {{amount}}', 'initiativ {{amount}}', 'aloite {{amount}}'],
  'effect.harm': [
    '{{amount}} harm each round',
    '{{amount}} i skada varje runda',
    'vahinko {{amount}} joka kierros',
  ],
  'effect.healing': [
    'heals {{amount}} each round',
    'läker {{amount}} varje runda',
    'parantaa {{amount}} joka kierros',
  ],
  'effect.protection': ['protection {{amount}}', 'skydd {{amount}}', 'suoja {{amount}}'],

  'effect.none': ['changes no roll', 'ändrar inga slag', 'ei muuta heittoja'],

  'lasting.rounds_one': ['1 round', '1 runda', '1 kierros'],
  'lasting.rounds_other': ['{{count}} rounds', '{{count}} rundor', '{{count}} kierrosta'],
  'lasting.until-removed': ['until removed', 'tills det tas bort', 'kunnes poistetaan'],

  'roll.condition-harm': ['Harm this round', 'Rundans skada', 'Kierroksen vahinko'],
  'roll.condition-healing': ['Healing this round', 'Rundans läkning', 'Kierroksen parannus'],
  'part.each-round': ['this round’s harm', 'rundans skada', 'kierroksen vahinko'],

  'event.condition.on': [
    '{{who}} is now {{condition}}.',
    '{{who}} är nu {{condition}}.',
    '{{who}} on nyt {{condition}}.',
  ],
  'event.condition.on-for': [
    '{{who}} is now {{condition}} for {{time}}.',
    '{{who}} är nu {{condition}} i {{time}}.',
    '{{who}} on nyt {{condition}} ({{time}}).',
  ],
  'event.condition.lasts': ['It lasts {{time}}.', 'Det varar i {{time}}.', 'Kesto on {{time}}.'],
  'event.condition.from-next-turn': [
    '{{who}} gets to finish this turn.',
    '{{who}} får göra klart sin tur.',
    '{{who}} saa pelata tämän vuoron loppuun.',
  ],
  'event.condition.changed': [
    '{{who}} stays {{condition}}: {{time}}.',
    '{{who}} förblir {{condition}}: {{time}}.',
    '{{who}} on yhä {{condition}}: {{time}}.',
  ],
  'event.condition.off': [
    '{{who}} is no longer {{condition}}.',
    '{{who}} är inte längre {{condition}}.',
    '{{who}} ei ole enää {{condition}}.',
  ],
  'story.condition.all': [
    '{{condition}}: {{names}}.',
    '{{condition}}: {{names}}.',
    '{{condition}}: {{names}}.',
  ],
  'story.condition.all-for': [
    '{{condition}} for {{time}}: {{names}}.',
    '{{condition}} i {{time}}: {{names}}.',
    '{{condition}} ({{time}}): {{names}}.',
  ],
  'story.condition.all-off': [
    '{{names}}: no longer {{condition}}.',
    '{{names}}: inte längre {{condition}}.',
    '{{names}}: ei enää {{condition}}.',
  ],
  'event.condition.hurts': [
    '{{who}} is {{condition}}.',
    '{{who}} är {{condition}}.',
    '{{who}} on {{condition}}.',
  ],
  'event.condition.heals': [
    '{{who}} is {{condition}} and gets better.',
    '{{who}} är {{condition}} och mår bättre.',
    '{{who}} on {{condition}} ja voi paremmin.',
  ],
  'event.condition.heals.unnamed': ['{{who}} gets better.', '{{who}} mår bättre.', '{{who}} voi paremmin.'],
  'event.condition.no-turn': [
    '{{who}} is {{condition}} and loses the turn.',
    '{{who}} är {{condition}} och står över sin tur.',
    '{{who}} on {{condition}} ja menettää vuoronsa.',
  ],
  'event.condition.no-turn.unnamed': [
    '{{who}} loses the turn.',
    '{{who}} står över sin tur.',
    '{{who}} menettää vuoronsa.',
  ],
  'event.condition.no-defence': [
    '{{who}} can’t defend ({{condition}}).',
    '{{who}} är försvarslös ({{condition}}).',
    '{{who}} on puolustuskyvytön ({{condition}}).',
  ],
  'event.condition.no-defence.unnamed': [
    '{{who}} can’t defend.',
    '{{who}} är försvarslös.',
    '{{who}} on puolustuskyvytön.',
  ],
  'event.round-passes': ['A round goes by', 'En runda går', 'Kierros kuluu'],

  'bar.noAction': [
    '{{who}} is {{condition}} and can’t act.',
    '{{who}} är {{condition}} och kan inte handla.',
    '{{who}} on {{condition}} eikä voi toimia.',
  ],
  'bar.noAction.unnamed': [
    '{{who}} can’t act just now.',
    '{{who}} kan inte handla just nu.',
    '{{who}} ei voi toimia juuri nyt.',
  ],
  'bar.noMove': [
    '{{who}} is {{condition}} and can’t move.',
    '{{who}} är {{condition}} och kan inte förflytta sig.',
    '{{who}} on {{condition}} eikä voi liikkua.',
  ],
  'bar.noMove.unnamed': [
    '{{who}} can’t move just now.',
    '{{who}} kan inte förflytta sig just nu.',
    '{{who}} ei voi liikkua juuri nyt.',
  ],
  'bar.noDefence': [
    '{{who}} is {{condition}} and can’t defend.',
    '{{who}} är {{condition}} och kan inte försvara sig.',
    '{{who}} on {{condition}} eikä voi puolustautua.',
  ],
  'bar.noDefence.unnamed': [
    '{{who}} can’t defend just now.',
    '{{who}} kan inte försvara sig just nu.',
    '{{who}} ei voi puolustautua juuri nyt.',
  ],

  'offer.pass-round': [
    'Let a round go by for everyone',
    'Låt en runda gå för alla',
    'Anna kierroksen kulua kaikille',
  ],

  'bearer.give': ['Give a condition', 'Ge ett tillstånd', 'Anna tila'],
  'bearer.who': ['Who?', 'Vem?', 'Kenelle?'],
  'bearer.how-long': ['How long?', 'Hur länge?', 'Kuinka kauan?'],
  'bearer.how-long.usual': ['As usual', 'Som vanligt', 'Kuten yleensä'],
  'bearer.how-long.rounds': ['Rounds', 'Rundor', 'Kierroksia'],
  'bearer.how-long.minutes': ['Minutes', 'Minuter', 'Minuutteja'],
  'bearer.how-long.untilRemoved': ['Until removed', 'Tills vidare', 'Toistaiseksi'],
  'bearer.secret': ['Secret', 'Hemligt', 'Salainen'],
  'bearer.make-up': ['Make one up', 'Hitta på ett', 'Keksi uusi'],
  'bearer.name': ['What are they now?', 'Vad har de blivit?', 'Millainen hahmo on nyt?'],
  'bearer.name.example': ['Soaking wet', 'Dyblöt', 'Läpimärkä'],
  'bearer.effects': ['Effects and mark', 'Verkan och märke', 'Vaikutukset ja merkki'],
  'bearer.initiative-sign': [
    'A plus on initiative makes them quicker.',
    'Plus på initiativet gör dem snabbare.',
    'Plus aloitteeseen nopeuttaa.',
  ],
  'bearer.put-on': ['Give', 'Ge', 'Anna'],
  'bearer.left': ['{{time}} left', '{{time}} kvar', '{{time}} jäljellä'],
  'bearer.take-off': ['Take off', 'Ta bort', 'Poista'],
  'bearer.change': ['Change time', 'Ändra tid', 'Muuta kestoa'],
  'bearer.change.save': ['Change', 'Ändra', 'Muuta'],
  'bearer.reveal': ['Reveal', 'Avslöja', 'Paljasta'],

  'problem.which-condition': [
    'Name one condition: either a row of the table or a made-up one.',
    'Ange ett tillstånd: antingen en rad i tabellen eller ett påhittat.',
    'Anna yksi tila: joko taulukon rivi tai itse keksitty.',
  ],
  'refusal.no-such-condition': [
    'That condition isn’t in the table.',
    'Det tillståndet finns inte i tabellen.',
    'Sitä tilaa ei ole taulukossa.',
  ],
  'refusal.condition-not-on': [
    '{{who}} doesn’t have that condition.',
    '{{who}} har inte det tillståndet.',
    '{{who}} ei ole siinä tilassa.',
  ],
  'refusal.condition-on-dead': [
    '{{who}} is dead, and the dead have no conditions.',
    '{{who}} är död, och döda har inga tillstånd.',
    '{{who}} on kuollut, eikä kuolleilla ole tiloja.',
  ],
  'refusal.too-many-conditions': [
    '{{who}} can’t have more than {{limit}} conditions.',
    '{{who}} kan inte ha fler än {{limit}} tillstånd.',
    '{{who}} voi olla enintään {{limit}} tilassa.',
  ],
  'refusal.round-in-fight': [
    'The rounds are already being counted. End the turns, and begin the next round.',
    'Rundorna räknas redan. Avsluta turerna och börja nästa runda.',
    'Kierroksia lasketaan jo. Päätä vuorot ja aloita seuraava kierros.',
  ],
} satisfies Wordings;
