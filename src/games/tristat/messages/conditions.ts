import type { Wordings } from '../../../engine/text.ts';

export default {
  'conditions.frightened': ['Frightened', 'Skräckslagen', 'Kauhuissaan'],
  'conditions.paralysed': ['Paralysed', 'Förlamad', 'Halvaantunut'],
  'conditions.blinded': ['Blinded', 'Bländad', 'Sokaistunut'],
  'conditions.entangled': ['Entangled', 'Insnärjd', 'Takertunut'],
  'conditions.burning': ['Burning', 'I lågor', 'Liekeissä'],
  'conditions.poisoned': ['Poisoned', 'Förgiftad', 'Myrkytetty'],
  'conditions.regenerating': ['Regenerating', 'Självläkande', 'Uusiutuva'],
  'conditions.warded': ['Warded', 'Skyddad', 'Varjeltu'],
  'conditions.inspired': ['Inspired', 'Taggad', 'Innoittunut'],
  'conditions.surprised': ['Surprised', 'Överraskad', 'Yllätetty'],
} satisfies Wordings;
