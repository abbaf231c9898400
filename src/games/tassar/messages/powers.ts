import type { Wordings } from '../../../engine/text.ts';

export default {
  'powers.viper-bite': ['Viper’s bite', 'Huggormsbett', 'Kyyn purema'],
  'powers.stare': ['Stare', 'Stirrande blick', 'Tuijotus'],
  'powers.screech': ['Screech', 'Skri', 'Kirkaisu'],
  'powers.web': ['Web', 'Spindelväv', 'Seitti'],
  'powers.stink': ['Stink cloud', 'Stinkmoln', 'Hajupilvi'],
  'powers.curl-up': ['Curl up', 'Rulla ihop sig', 'Kerälle'],
  'powers.cheer': ['Cheer', 'Hejarop', 'Kannustus'],
  'powers.herb-cure': ['Herb cure', 'Örtkur', 'Yrttihoito'],
} satisfies Wordings;
