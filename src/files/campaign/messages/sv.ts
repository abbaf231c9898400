import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.newer-version':
    'Det här sparades av en nyare Rollunder (format {{version}}; den här läser upp till {{newest}}). Uppdatera Rollunder för att öppna det.',
  'problem.not-a-campaign': 'Det här är ingen kampanj som exporterats från Rollunder.',
  'problem.cut-off': 'Filen är avklippt före slutet. Exportera eller kopiera den igen.',
  'problem.broken-json': 'Filen är skadad: den är inte längre giltig JSON.',
  'problem.damaged': 'Filen är skadad vid ”{{part}}”.',
  'problem.campaign-encoding': 'Filen är inte längre UTF-8. Exportera den igen, eller spara den som UTF-8.',
  'problem.part-too-large': 'Kampanjens läge, eller en av dess handlingar, är för stort att läsa.',
  'campaign.undo-ends':
    '”{{name}}” har kvar sin logg, men handling {{number}} och de före den går inte att ångra.',
  'campaign.damaged-entries_one':
    '”{{name}}” har en skadad handling, som är utmärkt i loggen. Den kan finnas kvar i en säkerhetskopia.',
  'campaign.damaged-entries_other':
    '”{{name}}” har {{count}} skadade handlingar, som är utmärkta i loggen. De kan finnas kvar i en säkerhetskopia.',
} satisfies Translation<typeof en>;
