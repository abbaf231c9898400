import type { WordList } from './word-list.ts';

export const POWERS: WordList = {
  words: {
    powers: ['Powers', 'Krafter', 'Voimat'],
    power: ['Power', 'Kraft', 'Voima'],
    cost: ['Cost', 'Kostnad', 'Hinta'],
    uses: ['Uses', 'Användningar', 'Käyttökerrat'],
    targets: ['Targets', 'Mål', 'Kohteet'],
    self: ['Oneself', 'Sig själv', 'Itse'],
    one: ['One', 'En', 'Yksi'],
    several: ['Several', 'Flera', 'Useita'],
    radius: ['Radius', 'Radie', 'Säde'],
    roll: ['Roll', 'Slag', 'Heitto'],
    resist: ['Resist', 'Motstå', 'Vastustus'],

    // Rows
    'viper-bite': ['Viper’s bite', 'Huggormsbett', 'Kyyn purema'],
    stare: ['Stare', 'Stirrande blick', 'Tuijotus'],
    screech: ['Screech', 'Skri', 'Kirkaisu'],
    web: ['Web', 'Spindelväv', 'Seitti'],
    stink: ['Stink cloud', 'Stinkmoln', 'Hajupilvi'],
    'curl-up': ['Curl up', 'Rulla ihop sig', 'Kerälle'],
    cheer: ['Cheer', 'Hejarop', 'Kannustus'],
    'herb-cure': ['Herb cure', 'Örtkur', 'Yrttihoito'],
    wail: ['Wail', 'Klagoskri', 'Ulvonta'],
    gaze: ['Paralysing gaze', 'Förlamande blick', 'Lamauttava katse'],
    'grave-chill': ['Grave chill', 'Gravkyla', 'Kalman kosketus'],
    venom: ['Venom', 'Giftbett', 'Myrkkypurema'],
    snare: ['Snare', 'Snärja', 'Paula'],
    'fire-burst': ['Fire burst', 'Eldkvast', 'Tulipurkaus'],
    flash: ['Flash', 'Ljusblixt', 'Välähdys'],
    regrow: ['Regrow', 'Självläkning', 'Uusiutuminen'],
    ward: ['Ward', 'Värn', 'Varjelus'],
    mend: ['Mend', 'Hela', 'Parannus'],
  },
  idOnly: 'powersUsed',
  strays: {},
};
