import type { Wordings } from '../../../engine/text.ts';

export default {
  'adventure-file.brought': [
    '“{{name}}” is on your shelf',
    '”{{name}}” står nu i din hylla',
    '”{{name}}” on nyt hyllyssäsi',
  ],
  'adventure-file.pictures_one': ['{{count}} picture', '{{count}} bild', '{{count}} kuva'],
  'adventure-file.pictures_other': ['{{count}} pictures', '{{count}} bilder', '{{count}} kuvaa'],
  'adventure-file.added': [
    'New in your tables: {{rows}}.',
    'Nytt i dina tabeller: {{rows}}.',
    'Uutta taulukoissasi: {{rows}}.',
  ],
  'adventure-file.copied': [
    'Added beside your own, which differ: {{rows}}.',
    'Tillagt bredvid dina egna, som skiljer sig: {{rows}}.',
    'Lisätty omiesi rinnalle, koska ne ovat erilaisia: {{rows}}.',
  ],
  'adventure-file.restored': [
    'Brought back, since the adventure needs them: {{rows}}.',
    'Återställt, eftersom äventyret behöver det: {{rows}}.',
    'Palautettu, koska seikkailu tarvitsee niitä: {{rows}}.',
  ],
  'adventure-file.kept': [
    'The file has other figures for these, and yours are used: {{rows}}.',
    'Filen har andra värden för de här, och dina används: {{rows}}.',
    'Tiedostossa on näille eri arvot, mutta omiasi käytetään: {{rows}}.',
  ],
  'adventure-file.missing_one': [
    'One picture is missing, and is left out.',
    'En bild saknas och kommer inte med.',
    'Yksi kuva puuttuu, eikä se tule mukaan.',
  ],
  'adventure-file.missing_other': [
    '{{count}} pictures are missing, and are left out.',
    '{{count}} bilder saknas och kommer inte med.',
    '{{count}} kuvaa puuttuu, eivätkä ne tule mukaan.',
  ],
  'adventure-file.zip-hint': [
    'Pictures travel in the zip, not in its JSON alone.',
    'Bilderna följer med i zip-filen, inte i enbart JSON-filen.',
    'Kuvat kulkevat zip-tiedostossa, eivät pelkässä JSON-tiedostossa.',
  ],
  'adventure-file.unreadable': [
    'The file is saved, but can’t be imported. {{reason}}',
    'Filen är sparad men går inte att importera. {{reason}}',
    'Tiedosto tallennettiin, mutta sitä ei voi tuoda. {{reason}}',
  ],
} satisfies Wordings;
