import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'cli.odds.about': 'pelaa kaikki vaiheet viimeistä lukuun ottamatta ja laske sen tarkat todennäköisyydet',
  'cli.odds.seed': 'aiempien vaiheiden noppia varten',
  'cli.odds.harmless': 'Tämä vaihe ei voi vahingoittaa eikä parantaa ketään.',
  'cli.sim.about': 'pelaa vaiheet ja käy sitten taistelu monta kertaa',
  'cli.sim.fights': 'taistelujen määrä (oletus: 10000)',
  'cli.sim.within':
    'lopeta, kun voittojen ja riskien virhemarginaali on näin monta prosenttiyksikköä (--fights on silloin yläraja)',
  'cli.sim.threads': 'säikeiden määrä (oletus: yksi kullekin ytimelle)',
  'cli.sim.show': 'kerro myös tyypillisen tai sankareille pahimman taistelun kulku',
  'cli.sim.one-side':
    'Taisteluun tarvitaan kaksi osapuolta. Anna joillekin hahmoille ”side: heroes” ja joillekin ”side: foes”.',
  'cli.sim.decided': 'Taistelua ei synny: enintään yhdellä puolella on joku pystyssä.',
  'cli.sim.title': 'Kuka voittaa ({{fights}}, siemen {{seed}})',
} satisfies Translation<typeof en>;
