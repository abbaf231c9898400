import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'stage.open': 'Avaa näyttämö televisiolle',
  'stage.blocked': 'Selain esti uuden ikkunan. Salli ponnahdusikkunat ja yritä uudelleen.',
  'stage.roll-under': 'heitä {{need}} tai alle',
  'stage.roll-ones': 'heitä kaksi ykköstä!',
  'stage.roll_one': 'heitä yhtä noppaa',
  'stage.roll_other': 'heitä {{count}} noppaa',
  'stage.roll-sided_one': 'heitä {{sides}}-sivuista noppaa',
  'stage.roll-sided_other': 'heitä {{count}} noppaa, joissa on {{sides}} sivua',
  'stage.or-less': '{{need}} tai alle',
  'stage.all-roll': 'Heittäkää noppaa!',
  'stage.choose': 'Valitse!',
  'stage.your-turn_one': 'Sinun vuorosi, {{names}}!',
  'stage.your-turn_other': 'Teidän vuoronne, {{names}}!',
  'stage.their-turn': 'Varokaa: {{names}}',
  'stage.special': 'Erityinen onnistuminen!',
  'stage.critical': 'Kriittinen onnistuminen!',
  'stage.passed': 'Onnistui',
  'stage.failed': 'Ei tällä kertaa',
  'stage.hearts': '{{left}}/{{of}} sydäntä',
  'stage.heroes': 'Sankarit',
  'stage.others': 'Muut',
  'stage.page': 'Sivu {{at}}/{{of}}',
  'stage.sound': 'Ääni',
  'stage.full-screen': 'Koko näyttö',
} satisfies Translation<typeof en>;
