import type { Translation } from '../../../../../engine/text.ts';
import type en from './en.ts';

export default {
  'sheet.tassar.attributes': 'Grundegenskaper',
  'sheet.tassar.attribute': 'Egensk.',
  'sheet.tassar.with-species': 'Med artens {{amount}}',
  'sheet.tassar.species.kept': 'Värdena står kvar som de var. Bytet av art skulle ge {{changes}}.',
  'sheet.tassar.species.apply': 'Ändra dem',
  'sheet.tassar.species.moved': 'Den här arten kan inte ha alla värden, så de här har ändrats: {{changes}}.',
  'sheet.tassar.size': 'Storlek {{size}}',
  'sheet.tassar.anywhere': 'Fri',
  'sheet.tassar.chance': 'CL',
  'sheet.tassar.chance-of': 'Chans att lyckas: {{name}}',
  'sheet.tassar.in-armour': 'I rustning',
  'sheet.tassar.skills.hint':
    'CL följer av nivån. Skriv in formulärets CL, före rustning, så gäller det i stället.',
  'sheet.tassar.stand-in':
    'CL som inte har skrivits in bygger på ersättningsvärden, tills bokens förs in under Regler.',
  'sheet.tassar.attack-value': 'Attackvärde {{value}}',
  'sheet.tassar.range': '{{range}} dm',
  'sheet.tassar.two-handed': 'Tvåhands',
  'sheet.tassar.shield-clash': 'En sköld går dåligt ihop med ett tvåhandsvapen.',
  'sheet.tassar.belongings': 'Hem och utrustning',
  'sheet.tassar.written-money': 'Pengar, som text',
  'sheet.tassar.other': 'Övrigt',
} satisfies Translation<typeof en>;
