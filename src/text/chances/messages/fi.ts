import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'chances.success': 'Onnistuu',
  'chances.on-average': 'keskimäärin {{harm}}',
  'chances.harm': 'Vahinko',
  'chances.chance': 'Todennäköisyys',
  'chances.exactly': 'Tarkasti',
  'chances.down': 'Kaatuu',
  'chances.maimed': 'Vammautuu',
  'chances.resists': 'Vastustaa',
  'chances.hurt': 'Haavoittuu',
  'chances.gets-condition': 'Saa tilan',
  'chances.dead': 'Kuolee',
  'chances.estimate': 'Arvio {{samples}} satunnaisesta yrityksestä: lopputuloksia on liikaa laskettavaksi.',
  'chances.fights_one': '1 taistelu',
  'chances.fights_other': '{{count}} taistelua',
  'chances.draw': 'Tasapeli',
  'chances.draw-means':
    'Taistelu on tasapeli, jos kukaan ei jää pystyyn tai jos se ei ratkea {{rounds}} kierroksessa.',
  'chances.interval': '95 %:n luottamusväli: {{low}} – {{high}}',
  'chances.length_one': 'Tyypillinen taistelu on ohi yhdessä kierroksessa.',
  'chances.length_other': 'Tyypillinen taistelu kestää {{count}} kierrosta.',
  'chances.length-range': 'Kahdeksan kymmenestä kestää {{low}}–{{high}} kierrosta.',
  'chances.leaves-out': 'Mitä tästä puuttuu:',
  'chances.seldom': 'harvoin',
  'chances.who': 'Kuka',
  'chances.rest-needed': 'Levon tarve',
  'chances.needs-care': 'tarvitsee hoitoa',
  'chances.no-rest': 'Sankarit tarvitsevat jälkeenpäin harvoin lepoa.',
  'chances.rest':
    'Kun lepo riittää, sitä tarvitaan yleensä {{median}}, ja yhdeksän kertaa kymmenestä enintään {{high}}.',
  'chances.care':
    'Taisteluista {{share}} päättyy niin, ettei pelkkä lepo paranna kaikkia eloon jääneitä sankareita.',
} satisfies Translation<typeof en>;
