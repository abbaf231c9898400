import type { Wordings } from '../../../engine/text.ts';

export default {
  'roll.damage': ['Damage', 'Skada', 'Vahinko'],
  'sum.damage': ['Damage', 'Skada', 'Vahinko'],
  'bar.power.swoop-first': [
    '{{who}} must swoop down on them first.',
    '{{who}} måste först dyka mot målet.',
    '{{who}} ei ole vielä syöksynyt kohteen kimppuun.',
  ],

  'powers.viper-bite': ['Viper’s bite', 'Huggormsbett', 'Kyyn purema'],
  'powers.stare': ['Stare', 'Stirrande blick', 'Tuijotus'],
  'powers.screech': ['Screech', 'Skri', 'Kirkaisu'],
  'powers.web': ['Web', 'Spindelväv', 'Seitti'],
  'powers.stink': ['Stink cloud', 'Stinkmoln', 'Hajupilvi'],
  'powers.curl-up': ['Curl up', 'Rulla ihop sig', 'Kerälle'],
  'powers.cheer': ['Cheer', 'Hejarop', 'Kannustus'],
  'powers.herb-cure': ['Herb cure', 'Örtkur', 'Yrttihoito'],
} satisfies Wordings;
