import type { Translation } from '../../../../engine/text.ts';
import type en from './en.ts';

export default {
  'adventure-file.export': 'Vie',
  'adventure-file.brought': '”{{name}}” on nyt hyllyssäsi',
  'adventure-file.scenes_one': '{{count}} kohtaus',
  'adventure-file.scenes_other': '{{count}} kohtausta',
  'adventure-file.pictures_one': '{{count}} kuva',
  'adventure-file.pictures_other': '{{count}} kuvaa',
  'adventure-file.added': 'Uutta taulukoissasi: {{rows}}.',
  'adventure-file.copied': 'Lisätty omiesi rinnalle, koska ne ovat erilaisia: {{rows}}.',
  'adventure-file.restored': 'Palautettu, koska seikkailu tarvitsee niitä: {{rows}}.',
  'adventure-file.kept': 'Tiedostossa on näille eri arvot, mutta omiasi käytetään: {{rows}}.',
  'adventure-file.missing_one': 'Yksi kuva puuttuu, eikä se tule mukaan.',
  'adventure-file.missing_other': '{{count}} kuvaa puuttuu, eivätkä ne tule mukaan.',
  'adventure-file.zip-hint': 'Kuvat kulkevat zip-tiedostossa, eivät pelkässä JSON-tiedostossa.',
  'adventure-file.unreadable': 'Tiedosto tallennettiin, mutta sitä ei voi tuoda. {{reason}}',
} satisfies Translation<typeof en>;
