import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'run.play': 'Spela fienden',
  'run.stop': 'Stopp',
  'run.stop.long': 'Stoppa motståndarna',
  'run.playing': 'Motståndarna spelar',
  'run.next': 'Näst på tur: {{who}}',
  'run.next-round': 'Näst på tur: en ny runda',
  'run.settings': 'Motståndare som spelar själva',
  'run.habit': 'Motståndarna spelar alltid själva',
  'run.habit.hint': 'Nya rundor börjar också av sig själva. De väntar när någon ska välja eller slå.',
  'run.pace': 'Takt',
  'run.pace.slow': 'Lugn',
  'run.pace.normal': 'Lagom',
  'run.pace.quick': 'Snabb',
  'run.take-over': 'Ta över',
  'run.taken-over': 'Den här spelar jag själv',
  'run.taken-over.hint': 'De andra motståndarna väntar på dig när det är dess tur.',
  'run.taken-over.which': 'De här spelar jag själv',
  'run.hidden': 'Dolda motståndare ligger lågt tills du visar dem eller tar över dem.',
  'run.undo': 'Ångra motståndarnas {{count}} senaste handlingar',
  'run.undone': 'Ångrade motståndarnas {{count}} senaste handlingar',
  'run.halted': 'Motståndarna har stannat. {{reason}}',
} satisfies Translation<typeof en>;
