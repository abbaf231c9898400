import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'chances.success': 'Lyckas',
  'chances.on-average': '{{harm}} i snitt',
  'chances.harm': 'Skada',
  'chances.chance': 'Chans',
  'chances.exactly': 'Exakt',
  'chances.down': 'Utslagen',
  'chances.maimed': 'Svårt skadad',
  'chances.resists': 'Står emot',
  'chances.hurt': 'Skadas',
  'chances.gets-condition': 'Får tillståndet',
  'chances.dead': 'Död',
  'chances.estimate': 'En uppskattning ur {{samples}} slumpade försök: utfallen är för många att räkna.',
  'chances.fights_one': '1 strid',
  'chances.fights_other': '{{count}} strider',
  'chances.draw': 'Oavgjort',
  'chances.draw-means':
    'En strid är oavgjord om ingen står kvar, eller om ingen har vunnit efter {{rounds}} rundor.',
  'chances.interval': '95 % intervall: {{low}} till {{high}}',
  'chances.length_one': 'En typisk strid är över på en runda.',
  'chances.length_other': 'En typisk strid tar {{count}} rundor.',
  'chances.length-range': 'Åtta av tio tar {{low}} till {{high}}.',
  'chances.leaves-out': 'Det här räknas inte med:',
  'chances.seldom': 'sällan någon',
  'chances.who': 'Vem',
  'chances.rest-needed': 'Behöver vila',
  'chances.needs-care': 'behöver vård',
  'chances.no-rest': 'Hjältarna behöver sällan vila efteråt.',
  'chances.rest':
    'När vila räcker behöver hjältarna oftast {{median}}, och nio gånger av tio högst {{high}}.',
  'chances.care':
    'Efter {{share}} av striderna räcker inte vila för att alla överlevande hjältar ska bli hela.',
} satisfies Translation<typeof en>;
