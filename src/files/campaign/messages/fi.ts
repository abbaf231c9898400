import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.newer-version':
    'Tämä on tallennettu uudemmalla Rollunderilla (muoto {{version}}; tämä lukee enintään muotoa {{newest}}). Päivitä Rollunder, niin voit avata sen.',
  'problem.not-a-campaign': 'Tämä ei ole Rollunderista viety kampanja.',
  'problem.cut-off': 'Tiedosto katkeaa kesken. Vie tai kopioi se uudelleen.',
  'problem.broken-json': 'Tiedosto on vioittunut: se ei ole enää kelvollista JSONia.',
  'problem.damaged': 'Tiedosto on vioittunut kohdasta ”{{part}}”.',
  'problem.campaign-encoding':
    'Tiedosto ei ole enää UTF-8-muodossa. Vie se uudelleen, tai tallenna se UTF-8:na.',
  'problem.part-too-large': 'Kampanjan tila tai jokin sen toiminnoista on liian suuri luettavaksi.',
  'campaign.undo-ends':
    'Kampanjan ”{{name}}” loki on tallella, mutta toimintaa {{number}} ja sitä aiempia ei voi kumota.',
  'campaign.damaged-entries_one':
    'Kampanjassa ”{{name}}” on vioittunut toiminta, joka on merkitty lokiin. Se voi löytyä varmuuskopiosta.',
  'campaign.damaged-entries_other':
    'Kampanjassa ”{{name}}” on {{count}} vioittunutta toimintaa, jotka on merkitty lokiin. Ne voivat löytyä varmuuskopiosta.',
} satisfies Translation<typeof en>;
