import type { Translation } from '../../../../../engine/text.ts';
import type en from './en.ts';

export default {
  'sheet.tassar.attributes': 'Perusominaisuudet',
  'sheet.tassar.attribute': 'Omin.',
  'sheet.tassar.with-species': 'Mukana lajin {{amount}}',
  'sheet.tassar.species.kept': 'Arvot jäivät ennalleen. Lajin vaihto muuttaisi niitä näin: {{changes}}.',
  'sheet.tassar.species.apply': 'Muuta ne',
  'sheet.tassar.species.moved': 'Kaikki arvot eivät sovi tälle lajille, joten nämä muuttuivat: {{changes}}.',
  'sheet.tassar.size': 'Koko {{size}}',
  'sheet.tassar.anywhere': 'Vapaa',
  'sheet.tassar.chance': 'Mahd.',
  'sheet.tassar.chance-of': 'Mahdollisuus: {{name}}',
  'sheet.tassar.in-armour': 'Haarnis\u00ADkassa',
  'sheet.tassar.skills.hint':
    'Mahdollisuus seuraa tasosta. Jos kirjoitat lomakkeesi luvun (ennen haarniskaa), se pätee.',
  'sheet.tassar.stand-in':
    'Muut kuin itse kirjoitetut mahdollisuudet perustuvat korvikkeisiin, kunnes kirjan luvut syötetään Säännöt-näkymässä.',
  'sheet.tassar.attack-value': 'Hyökkäysarvo {{value}}',
  'sheet.tassar.range': '{{range}} dm',
  'sheet.tassar.two-handed': 'Kahden käden',
  'sheet.tassar.shield-clash': 'Kilpi ja kahden käden ase sopivat huonosti yhteen.',
  'sheet.tassar.belongings': 'Koti ja varusteet',
  'sheet.tassar.written-money': 'Rahat tekstinä',
  'sheet.tassar.other': 'Muuta',
} satisfies Translation<typeof en>;
