import type { Translation } from '../../../../../engine/text.ts';
import type en from './en.ts';

export default {
  'sheet.tristat.stats': 'Grundvärden',
  'sheet.tristat.story': 'Bakgrund och utveckling',
  'sheet.tristat.against': 'Mot',
  'sheet.tristat.roll': 'Slag ≤',
  'sheet.tristat.roll.about': 'En specialisering som passar gör slaget ett steg lättare.',
  'sheet.tristat.specialisation': 'Specialisering',
  'sheet.tristat.range': '{{range}} m',
  'sheet.tristat.burst': 'Salva om {{rounds}}',
  'sheet.tristat.effect.combat': 'ACV och DCV {{amount}}',
  'sheet.tristat.effect.hp': 'HP {{amount}}',
  'sheet.tristat.effect.ep': 'EP {{amount}}',
  'sheet.tristat.effect.damage': 'Skada {{amount}}',
  'sheet.tristat.effect.meleeDamage': 'Närstridsskada {{amount}}',
  'sheet.tristat.features.hint': 'Siffran är en modifikation på de slag där den spelar in. Minus är lättare.',
  'sheet.tristat.add-feature': 'Förmåga eller brist',
  'sheet.tristat.modifier-of': 'Modifikation: {{name}}',
  'sheet.tristat.on-rolls': '{{amount}} ({{sense}})',
  'sheet.tristat.add-armour': 'Lägg till rustning',
  'sheet.tristat.other-armour': 'Något annat',
  'sheet.tristat.critical-wound': 'Kritisk ×{{multiplier}}',
  'sheet.tristat.ordinary-wounds': 'Vanliga',
  'sheet.tristat.energy-spent': 'Energi kvar',
  'sheet.tristat.stops': 'Stoppar {{value}}',
  'sheet.tristat.value-of': 'Skyddsvärde: {{name}}',
} satisfies Translation<typeof en>;
