import type { Wordings } from '../../../engine/text.ts';

export default {
  'powers.wail': ['Wail', 'Klagoskri', 'Ulvonta'],
  'powers.gaze': ['Paralysing gaze', 'Förlamande blick', 'Lamauttava katse'],
  'powers.grave-chill': ['Grave chill', 'Gravkyla', 'Kalman kosketus'],
  'powers.venom': ['Venom', 'Giftbett', 'Myrkkypurema'],
  'powers.snare': ['Snare', 'Snärja', 'Paula'],
  'powers.fire-burst': ['Fire burst', 'Eldkvast', 'Tulipurkaus'],
  'powers.flash': ['Flash', 'Ljusblixt', 'Välähdys'],
  'powers.regrow': ['Regrow', 'Självläkning', 'Uusiutuminen'],
  'powers.ward': ['Ward', 'Värn', 'Varjelus'],
  'powers.mend': ['Mend', 'Hela', 'Parannus'],
} satisfies Wordings;
