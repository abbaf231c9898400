import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'tray.empty': 'Napauta noppaa tai kirjoita oma kaava.',
  'tray.formula': 'Muut nopat',
  'tray.example': '3n4+2',
  'tray.roll': 'Heitä',
} satisfies Translation<typeof en>;
