import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'leader.name': 'Johtaja',
  'leader.hint': 'Ilman johtajaansa osapuoli voi paeta tai antautua. Pelaajille ei kerrota, kuka johtaa.',
} satisfies Translation<typeof en>;
