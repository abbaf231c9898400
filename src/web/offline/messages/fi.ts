import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'offline.no-storage':
    'Selain ei anna Rollunderin tallentaa mitään. Salli sivustotiedot ja lataa sivu uudelleen.',
  'offline.not-stored': 'Kampanjaa ei voitu tallentaa selaimeen. Onko levy täynnä tai sivustotiedot estetty?',
  'offline.unreadable': 'Kampanjaa ei voitu avata. Mikään ei muuttunut, joten lataa sivu ja yritä uudelleen.',
  'offline.not-upgraded':
    'Kampanjaa ei voitu varmuuskopioida ja päivittää. Mikään ei muuttunut. Onko levy täynnä?',
  'offline.not-open': 'Kampanja ei ole auki.',
  'offline.kept': 'Selain on luvannut olla poistamatta sitä tilan säästämiseksi.',
  'offline.at-risk':
    'Selain voi poistaa sen tilan loppuessa tai Safarissa viikon tauon jälkeen. Sovelluksen asentaminen suojaa tältä. iPhonessa ja iPadissa Koti-valikkoon lisätty sovellus on aluksi tyhjä: vie kampanja ensin tiedostoon ja tuo se sitten sovellukseen.',
  'offline.keep': 'Pyydä selainta säilyttämään se',
  'offline.keep.refused': 'Selain kieltäytyi, joten pidä viety kopio tallessa.',
  'offline.install': 'Asenna sovellus',
  'offline.exported': 'Viety viimeksi {{date}}.',
  'offline.never-exported': 'Sitä ei ole viety täältä.',
  'offline.reminder': 'Kampanja on vain tässä selaimessa. Vie siitä varmuuden vuoksi kopio.',
  'offline.later': 'Myöhemmin',
  'offline.update': 'Rollunderista on valmiina uusi versio.',
  'offline.update.accept': 'Päivitä',
} satisfies Translation<typeof en>;
