import type { Wordings } from '../../../engine/text.ts';

export default {
  'roll.resist': ['Resisting', 'Motståndsslag', 'Vastustus'],
  'roll.healing': ['Healing', 'Läkning', 'Parannus'],
  'ask.power.resisting-with': ['Resisting: {{entry}}', 'Motstånd: {{entry}}', 'Vastustus: {{entry}}'],
  'sum.power': ['To use it', 'För att lyckas', 'Onnistumiseen'],
  'sum.resist': ['To resist', 'För att stå emot', 'Vastustamiseen'],

  'powers.wail': ['Wail', 'Klagoskri', 'Ulvonta'],
  'powers.gaze': ['Paralysing gaze', 'Förlamande blick', 'Lamauttava katse'],
  'powers.grave-chill': ['Grave chill', 'Gravkyla', 'Kalman kosketus'],
  'powers.venom': ['Venom', 'Giftbett', 'Myrkkypurema'],
  'powers.snare': ['Snare', 'Snärja', 'Kietominen'],
  'powers.fire-burst': ['Fire burst', 'Eldkvast', 'Tulipurkaus'],
  'powers.flash': ['Flash', 'Ljusblixt', 'Välähdys'],
  'powers.regrow': ['Regrow', 'Självläkning', 'Uusiutuminen'],
  'powers.ward': ['Ward', 'Värn', 'Varjelus'],
  'powers.mend': ['Mend', 'Hela', 'Parannus'],
} satisfies Wordings;
