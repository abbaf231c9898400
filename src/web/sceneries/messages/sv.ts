import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'scenery.label': 'Våra bilder',
  'scenery.none': 'Ingen bild',
  'scenery.village': 'By',
  'scenery.meadow': 'Äng',
  'scenery.forest': 'Skog',
  'scenery.stream': 'Bäck',
  'scenery.mill': 'Kvarn',
  'scenery.burrow': 'Håla',
  'scenery.campfire': 'Lägereld',
  'scenery.feast': 'Fest',
  'scenery.office': 'Kontor',
  'scenery.street': 'Gata',
  'scenery.harbour': 'Hamn',
  'scenery.warehouse': 'Lagerlokal',
  'scenery.road': 'Skogsväg',
  'scenery.cabin': 'Stuga',
  'scenery.bog': 'Myr',
  'scenery.graveyard': 'Kyrkogård',
} satisfies Translation<typeof en>;
