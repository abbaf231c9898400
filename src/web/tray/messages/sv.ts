import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'tray.empty': 'Tryck på en tärning, eller skriv egna.',
  'tray.formula': 'Andra tärningar',
  'tray.example': '3T4+2',
  'tray.roll': 'Slå',
} satisfies Translation<typeof en>;
