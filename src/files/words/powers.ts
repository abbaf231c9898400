import type { WordList } from './word-list.ts';

export const POWERS: WordList = {
  words: {
    powers: ['Powers', 'Krafter', 'Voimat'],
    power: ['Power', 'Kraft', 'Voima'],
    cost: ['Cost | Cost (EP)', 'Kostnad | Kostnad (EP)', 'Hinta | Hinta (EP)'],
    uses: [
      'Uses | Uses until a rest',
      'Användningar | Gånger mellan vilor',
      'Käyttökerrat | Käyttökerrat ennen lepoa',
    ],
    targets: ['Targets', 'Mål', 'Kohteet'],
    self: ['Oneself', 'Sig själv', 'Itse'],
    one: ['One', 'En', 'Yksi'],
    several: ['Several', 'Flera', 'Useita'],
    radius: ['Radius', 'Radie', 'Säde'],
    roll: ['Roll | Roll to use', 'Slag | Slag för att använda', 'Heitto | Käyttöheitto'],
    resist: ['Resist | Roll to resist', 'Motstå | Slag för att motstå', 'Vastustus | Vastustusheitto'],
    armour: ['Armour counts', 'Rustning skyddar', 'Panssari suojaa'],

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
