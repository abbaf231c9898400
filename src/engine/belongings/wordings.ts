import type { Wordings } from '../text.ts';

export default {
  'table.items': ['Items', 'Saker', 'Esineet'],
  'belongings.tally': ['{{item}} × {{number}}', '{{item}} × {{number}}', '{{item}} × {{number}}'],

  'event.ammunition': [
    '{{who}} has {{left}} left ({{item}}).',
    '{{who}} har {{left}} kvar ({{item}}).',
    '{{who}}: jäljellä {{left}} ({{item}}).',
  ],
  'event.ammunition.out': [
    '{{who}} has none left ({{item}}).',
    '{{who}} har inga kvar ({{item}}).',
    '{{who}}: ei yhtään jäljellä ({{item}}).',
  ],
  'bar.out-of-ammunition': [
    '{{who}} is out of ammunition ({{weapon}}).',
    '{{who}} har slut på ammunition ({{weapon}}).',
    '{{who}}: ammukset ovat lopussa ({{weapon}}).',
  ],
} satisfies Wordings;
