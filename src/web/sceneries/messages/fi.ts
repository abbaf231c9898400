import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'scenery.label': 'Valmiit kuvat',
  'scenery.none': 'Ei kuvaa',
  'scenery.village': 'Kylä',
  'scenery.meadow': 'Niitty',
  'scenery.forest': 'Metsä',
  'scenery.stream': 'Puro',
  'scenery.mill': 'Mylly',
  'scenery.burrow': 'Pesäkolo',
  'scenery.campfire': 'Nuotio',
  'scenery.feast': 'Juhla',
  'scenery.office': 'Toimisto',
  'scenery.street': 'Katu',
  'scenery.harbour': 'Satama',
  'scenery.warehouse': 'Varasto',
  'scenery.road': 'Metsätie',
  'scenery.cabin': 'Mökki',
  'scenery.bog': 'Suo',
  'scenery.graveyard': 'Hautausmaa',
} satisfies Translation<typeof en>;
