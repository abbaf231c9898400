import type { Translation } from '../../../../../engine/text.ts';
import type en from './en.ts';

export default {
  'sheet.tristat.stats': 'Statit',
  'sheet.tristat.story': 'Tausta ja kehitys',
  'sheet.tristat.against': 'Arvo',
  'sheet.tristat.roll': 'Heitto ≤',
  'sheet.tristat.roll.about': 'Sopiva spessu helpottaa heittoa yhdellä.',
  'sheet.tristat.specialisation': 'Spessu',
  'sheet.tristat.range': '{{range}} m',
  'sheet.tristat.burst': 'Sarja {{rounds}}',
  'sheet.tristat.effect.combat': 'ACV ja DCV {{amount}}',
  'sheet.tristat.effect.hp': 'HP {{amount}}',
  'sheet.tristat.effect.ep': 'EP {{amount}}',
  'sheet.tristat.effect.damage': 'Vahinko {{amount}}',
  'sheet.tristat.effect.meleeDamage': 'Meleevahinko {{amount}}',
  'sheet.tristat.features.hint': 'Luku on muutos heittoihin, joihin se vaikuttaa. Miinus helpottaa.',
  'sheet.tristat.add-feature': 'Attribuutti tai defect',
  'sheet.tristat.modifier-of': 'Muutos: {{name}}',
  'sheet.tristat.on-rolls': '{{amount}} ({{sense}})',
  'sheet.tristat.add-armour': 'Lisää armor',
  'sheet.tristat.other-armour': 'Jokin muu',
  'sheet.tristat.critical-wound': 'Kriittinen ×{{multiplier}}',
  'sheet.tristat.ordinary-wounds': 'Tavalliset',
  'sheet.tristat.energy-spent': 'Energiaa jäljellä',
  'sheet.tristat.stops': 'Pysäyttää {{value}}',
  'sheet.tristat.value-of': 'Armorin arvo: {{name}}',
} satisfies Translation<typeof en>;
