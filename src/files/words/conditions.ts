import type { WordList } from './word-list.ts';

export const CONDITIONS: WordList = {
  words: {
    conditions: ['Conditions', 'Tillstånd', 'Tilat'],
    condition: ['Condition', 'Tillstånd', 'Tila'],
    mark: ['Mark', 'Märke', 'Merkki'],
    attacks: ['Attacks', 'Anfall', 'Hyökkäykset'],
    defences: ['Defences', 'Försvar', 'Puolustukset'],
    protection: ['Protection | Extra protection', 'Skydd | Extra skydd', 'Suoja | Lisäsuoja'],
    checks: ['Checks', 'Övriga slag', 'Muut heitot'],
    noAction: ['No action', 'Ingen handling', 'Ei toimintoa'],
    noMove: ['No move', 'Ingen förflyttning', 'Ei liikettä'],
    noDefence: ['No defence', 'Inget försvar', 'Ei puolustusta'],
    harm: ['Harm each round', 'Skada varje runda', 'Vahinko joka kierros'],
    healing: [
      'Healing | Healing each round',
      'Läkning | Läkning varje runda',
      'Parannus | Parannus joka kierros',
    ],
    rounds: ['Rounds', 'Rundor', 'Kierrokset'],
    until: ['Until', 'Tills', 'Asti'],
    untilRemoved: ['Until removed', 'Tills det tas bort', 'Kunnes poistetaan'],
    madeUp: ['Made up', 'Påhittat', 'Keksitty'],
    secretConditions: ['Secret conditions', 'Hemliga tillstånd', 'Salaiset tilat'],
    secret: ['Secret', 'Hemligt', 'Salainen'],
    reveal: ['Reveal', 'Avslöja', 'Paljasta'],

    // Steps
    'add-condition': ['Add condition', 'Ge tillstånd', 'Anna tila'],
    'change-condition': ['Change condition', 'Ändra tillstånd', 'Muuta tilaa'],
    'remove-condition': ['Remove condition', 'Ta bort tillstånd', 'Poista tila'],
    'pass-round': [
      'Let a round go by | Let a round go by for everyone',
      'Låt en runda gå | Låt en runda gå för alla',
      'Anna kierroksen kulua | Anna kierroksen kulua kaikille',
    ],

    // Rolls
    'condition-harm': ['Harm this round', 'Rundans skada', 'Kierroksen vahinko'],
    'condition-healing': ['Healing this round', 'Rundans läkning', 'Kierroksen parannus'],

    // Marks
    frost: ['Frost', 'Frost', 'Huurre'],
    drop: ['Drop', 'Droppe', 'Pisara'],
    poison: ['Poison', 'Gift', 'Myrkky'],
    ghost: ['Ghost', 'Spöke', 'Aave'],
    eye: ['Eye', 'Öga', 'Silmä'],
    sleep: ['Sleep', 'Sömn', 'Uni'],
    heart: ['Heart', 'Hjärta', 'Sydän'],
    sparkles: ['Sparkles', 'Gnistor', 'Kimallus'],

    // Rows
    frightened: ['Frightened', 'Rädd | Skräckslagen', 'Peloissaan | Kauhuissaan'],
    dizzy: ['Dizzy', 'Yr', 'Pyörällä päästään'],
    spellbound: ['Spellbound', 'Trollbunden', 'Lumottu'],
    stuck: ['Stuck', 'Fast', 'Jumissa'],
    poisoned: ['Poisoned', 'Förgiftad', 'Myrkytetty'],
    chilled: ['Chilled', 'Frusen', 'Viluissaan'],
    mending: ['Mending', 'På bättringsvägen', 'Toipumassa'],
    'curled-up': ['Curled up', 'Hoprullad', 'Kerällä'],
    brave: ['Brave', 'Modig', 'Rohkea'],
    paralysed: ['Paralysed', 'Förlamad', 'Halvaantunut'],
    blinded: ['Blinded', 'Bländad', 'Sokaistunut'],
    entangled: ['Entangled', 'Insnärjd', 'Takertunut'],
    burning: ['Burning', 'I lågor', 'Liekeissä'],
    regenerating: ['Regenerating', 'Självläkande', 'Uusiutuva'],
    warded: ['Warded', 'Skyddad', 'Varjeltu'],
    inspired: ['Inspired', 'Taggad', 'Innoittunut'],
    surprised: ['Surprised', 'Överraskad', 'Yllätetty'],
  },
  rolls: 'condition-harm condition-healing',
  idOnly: 'phase due next-turn after-tie',
  strays: {},
};
