import type { Wordings } from '../text.ts';

// A name can't be inflected, so in Finnish the target of a blow is the subject of the next clause.
export default {
  'story.and': ['and', 'och', 'ja'],
  'story.but': ['but', 'men', 'mutta'],
  'story.blow.and-they': [
    '{{who}} {{deed}} {{target}}, who',
    '{{who}} {{deed}} {{target}}, som',
    '{{who}} {{deed}}, ja {{target}}',
  ],
  'story.blow.but-they': [
    '{{who}} {{deed}} {{target}}, who',
    '{{who}} {{deed}} {{target}}, som',
    '{{who}} {{deed}}, mutta {{target}}',
  ],
  'story.unseen': [
    'Something unseen goes for {{target}}.',
    'Något osett ger sig på {{target}}.',
    'Jokin näkymätön hyökkää, kohteena {{target}}.',
  ],
  'story.unseen.and-they': [
    'Something unseen goes for {{target}}, who',
    'Något osett ger sig på {{target}}, som',
    'Jokin näkymätön hyökkää, ja {{target}}',
  ],
  'story.blow.open': [
    '{{who}} {{deed}} {{target}}.',
    '{{who}} {{deed}} {{target}}.',
    '{{who}} {{deed}}, kohteena {{target}}.',
  ],
  'story.blow.hit': [
    '{{who}} {{deed}} {{target}} and is on target.',
    '{{who}} {{deed}} {{target}} och ser ut att träffa.',
    '{{who}} {{deed}}, ja {{target}} on saamassa osuman.',
  ],
  'story.blow.missed': [
    '{{who}} {{deed}} {{target}} but misses.',
    '{{who}} {{deed}} {{target}} men missar.',
    '{{who}} {{deed}}, mutta {{target}} välttyy osumalta.',
  ],
  'story.own-weapon': ['{{weapon}}', '{{weapon}}', 'aseen {{weapon}}'],
  'story.order': ['The order is {{names}}.', 'Turordningen är {{names}}.', 'Järjestys on {{names}}.'],
} as const satisfies Wordings;
