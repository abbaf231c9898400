import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'offline.no-storage':
    'Selain ei anna Rollunderin tallentaa mitään. Salli sivustotiedot ja lataa sivu uudelleen.',
  'offline.not-stored': 'Kampanjaa ei voitu tallentaa selaimeen. Onko levy täynnä tai sivustotiedot estetty?',
  'offline.unreadable': 'Kampanjaa ei voitu avata. Mikään ei muuttunut, joten lataa sivu ja yritä uudelleen.',
  'offline.not-open': 'Kampanja ei ole auki.',
} satisfies Translation<typeof en>;
