import type { Wordings } from '../text.ts';

export default {
  'ask.who': ['Who', 'Vem', 'Kuka'],
  'ask.party': ['For whom', 'För vilka', 'Keille'],
  'ask.points': ['Points each', 'Poäng var', 'Pisteitä kullekin'],
  'ask.raise_one': [
    'What to raise (1 point to spend)',
    'Vad ska höjas? (1 poäng att använda)',
    'Mitä nostetaan? (1 piste käytettävissä)',
  ],
  'ask.raise_other': [
    'What to raise ({{count}} points to spend)',
    'Vad ska höjas? ({{count}} poäng att använda)',
    'Mitä nostetaan? ({{count}} pistettä käytettävissä)',
  ],
  'pick.raise.attribute': [
    '{{label}}: {{from}} → {{to}} (costs {{cost}})',
    '{{label}}: {{from}} → {{to}} (kostar {{cost}})',
    '{{label}}: {{from}} → {{to}} (hinta {{cost}})',
  ],
  'refusal.nobody': [
    'Pick at least one character.',
    'Välj minst en rollperson.',
    'Valitse ainakin yksi hahmo.',
  ],
  'refusal.highest': ['It can go no higher.', 'Det går inte att höja mer.', 'Sitä ei voi enää nostaa.'],
} satisfies Wordings;
