import type { WordList } from './word-list.ts';

export const CONDITIONS: WordList = {
  words: {
    conditions: ['Conditions', 'Tillstånd', 'Tilat'],
    condition: ['Condition', 'Tillstånd', 'Tila'],
    mark: ['Mark', 'Märke', 'Merkki'],
    checks: ['Checks', 'Övriga slag', 'Muut heitot'],
    noAction: ['No action', 'Ingen handling', 'Ei toimintoa'],
    noMove: ['No move', 'Ingen förflyttning', 'Ei liikettä'],
    noDefence: ['No defence', 'Inget försvar', 'Ei puolustusta'],
    harm: ['Harm each round', 'Skada varje runda', 'Vahinko joka kierros'],
    healing: ['Healing', 'Läkning', 'Parannus'],
    rounds: ['Rounds', 'Rundor', 'Kierrokset'],
    until: ['Until', 'Tills', 'Asti'],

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
  },
  idOnly: '',
  strays: {},
};
