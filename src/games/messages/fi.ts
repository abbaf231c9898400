import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'game.tassar': 'Tassar & Morrhår',
  'game.tassar.about':
    'Pieniä eläimiä suurissa seikkailuissa: kaksintaisteluja, takaa-ajoja ja lämmin ateria päälle.',
  'game.tassar.adventure': 'Suuri sukkaryöstö',
  'game.tassar.credit':
    'Tassar & Morrhår on Nils-Erik Lindströmin peli, ja sen sääntötiivistelmän ovat tehneet Alexandra ja Martin Lignell.',
  'game.tristat': 'Tri-Stat',
  'game.tristat.about':
    'Nykyajan toimintaa erään porukan kotisäännöillä: sarjatulta, painia, shokkia ja hitaita haavoja.',
  'game.tristat.adventure': 'Karjankutsu',
  'game.tristat.credit':
    'Tri-Stat-kotisäännöt ovat suomalaisen peliporukan, ja niiden pohjana on Guardians of Orderin Big Eyes, Small Mouth.',
} satisfies Translation<typeof en>;
