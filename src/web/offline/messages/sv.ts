import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'offline.no-storage': 'Webbläsaren låter inte Rollunder spara något. Tillåt webbplatsdata och ladda om.',
  'offline.not-stored':
    'Kampanjen gick inte att spara i webbläsaren. Är disken full, eller webbplatsdata blockerade?',
  'offline.unreadable': 'Kampanjen gick inte att öppna. Inget har ändrats, så ladda om och försök igen.',
  'offline.not-upgraded':
    'Kampanjen gick inte att säkerhetskopiera och uppgradera. Inget har ändrats. Är disken full?',
  'offline.not-open': 'Kampanjen är inte öppen.',
  'offline.kept': 'Webbläsaren har lovat att inte rensa bort den för att spara plats.',
  'offline.at-risk':
    'Webbläsaren kan rensa bort den när utrymmet tryter, eller i Safari efter en veckas uppehåll. Det skyddar att installera appen. På en iPhone eller iPad är en app på hemskärmen tom från början: exportera kampanjen först och importera den där.',
  'offline.keep': 'Be webbläsaren behålla den',
  'offline.keep.refused': 'Webbläsaren sa nej, så spara en exporterad kopia.',
  'offline.install': 'Installera appen',
  'offline.exported': 'Senast exporterad {{date}}.',
  'offline.never-exported': 'Den har inte exporterats härifrån.',
  'offline.reminder': 'Kampanjen finns bara i den här webbläsaren. Exportera en kopia för säkerhets skull.',
  'offline.later': 'Senare',
  'offline.update': 'En ny version av Rollunder är klar.',
  'offline.update.accept': 'Uppdatera',
} satisfies Translation<typeof en>;
