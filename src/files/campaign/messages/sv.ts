import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.newer-version':
    'Det här sparades av en nyare Rollunder (format {{version}}; den här läser upp till {{newest}}). Uppdatera Rollunder för att öppna det.',
  'problem.not-a-campaign': 'Det här är ingen kampanj som exporterats från Rollunder.',
  'problem.cut-off': 'Filen är avklippt före slutet. Exportera eller kopiera den igen.',
  'problem.broken-json': 'Filen är skadad: den är inte längre giltig JSON.',
  'problem.damaged': 'Filen är skadad vid ”{{part}}”.',
} satisfies Translation<typeof en>;
