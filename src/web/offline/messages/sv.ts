import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'offline.no-storage': 'Webbläsaren låter inte Rollunder spara något. Tillåt webbplatsdata och ladda om.',
  'offline.not-stored':
    'Kampanjen gick inte att spara i webbläsaren. Är disken full, eller webbplatsdata blockerade?',
  'offline.unreadable': 'Kampanjen gick inte att öppna. Inget har ändrats, så ladda om och försök igen.',
  'offline.not-open': 'Kampanjen är inte öppen.',
} satisfies Translation<typeof en>;
