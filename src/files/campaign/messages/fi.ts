import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.newer-version':
    'Tämä on tallennettu uudemmalla Rollunderilla (muoto {{version}}; tämä lukee enintään muotoa {{newest}}). Päivitä Rollunder, niin voit avata sen.',
  'problem.not-a-campaign': 'Tämä ei ole Rollunderista viety kampanja.',
  'problem.cut-off': 'Tiedosto katkeaa kesken. Vie tai kopioi se uudelleen.',
  'problem.broken-json': 'Tiedosto on vioittunut: se ei ole enää kelvollista JSONia.',
  'problem.damaged': 'Tiedosto on vioittunut kohdasta ”{{part}}”.',
} satisfies Translation<typeof en>;
