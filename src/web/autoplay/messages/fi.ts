import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'run.play': 'Pelaa vastustajat',
  'run.stop': 'Seis',
  'run.stop.long': 'Pysäytä vastustajat',
  'run.playing': 'Vastustajat pelaavat',
  'run.next': 'Seuraavana: {{who}}',
  'run.next-round': 'Seuraavana: uusi kierros',
  'run.settings': 'Itsestään pelaavat vastustajat',
  'run.habit': 'Vastustajat pelaavat aina itsestään',
  'run.habit.hint':
    'Myös uudet kierrokset alkavat itsestään. Peli odottaa, kun jonkun on valittava tai heitettävä.',
  'run.pace': 'Tahti',
  'run.pace.slow': 'Hidas',
  'run.pace.normal': 'Tavallinen',
  'run.pace.quick': 'Nopea',
  'run.take-over': 'Ota ohjat',
  'run.taken-over': 'Pelaan tätä itse',
  'run.taken-over.hint': 'Muut vastustajat odottavat sinua sen vuorolla.',
  'run.taken-over.which': 'Pelaan näitä itse',
  'run.hidden': 'Piilossa olevat vastustajat pysyvät aloillaan, kunnes paljastat ne tai otat ohjat.',
  'run.undo': 'Kumoa vastustajien {{count}} viimeisintä toimintoa',
  'run.undone': 'Kumottiin vastustajien {{count}} viimeisintä toimintoa',
  'run.halted': 'Vastustajat pysähtyivät. {{reason}}',
} satisfies Translation<typeof en>;
