import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'event.unseen': 'Något osett ger sig på {{target}}.',
  'refusal.not-yours': 'Det kan din rollperson inte göra.',
  'refusal.gm-only': 'Det kan bara spelledaren göra.',
  'refusal.not-asked': 'Frågan är redan besvarad, eller någon annans.',
  'refusal.waiting': 'En handling väntar på svar. Gör klart eller avbryt den först.',
  'refusal.stale': 'Något annat hann före. Titta efter och försök igen.',
  'refusal.bad-command': 'Det går inte: kontrollera ”{{field}}”.',
  'refusal.bad-answer': 'Svaret passar inte till frågan.',
  'refusal.nothing-to-undo': 'Det finns inget att ångra.',
  'refusal.nothing-to-redo': 'Det finns inget att göra om.',
  'refusal.broken-journal': 'Journalen är skadad här, så steget går inte att ta. Inget har ändrats.',
  'refusal.not-saved': 'Det gick inte att spara, så det hände inte. Är disken full?',
  'refusal.no-such-campaign': 'Den kampanjen finns inte här.',
} satisfies Translation<typeof en>;
