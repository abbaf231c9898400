import type { Translation } from '../../../../engine/text.ts';
import type en from './en.ts';

export default {
  'adventure-file.export': 'Exportera',
  'adventure-file.brought': '”{{name}}” står nu i din hylla',
  'adventure-file.scenes_one': '{{count}} scen',
  'adventure-file.scenes_other': '{{count}} scener',
  'adventure-file.pictures_one': '{{count}} bild',
  'adventure-file.pictures_other': '{{count}} bilder',
  'adventure-file.added': 'Nytt i dina tabeller: {{rows}}.',
  'adventure-file.copied': 'Tillagt bredvid dina egna, som skiljer sig: {{rows}}.',
  'adventure-file.restored': 'Återställt, eftersom äventyret behöver det: {{rows}}.',
  'adventure-file.kept': 'Filen har andra värden för de här, och dina används: {{rows}}.',
  'adventure-file.missing_one': 'En bild saknas och kommer inte med.',
  'adventure-file.missing_other': '{{count}} bilder saknas och kommer inte med.',
  'adventure-file.zip-hint': 'Bilderna följer med i zip-filen, inte i enbart JSON-filen.',
  'adventure-file.unreadable': 'Filen är sparad men går inte att importera. {{reason}}',
} satisfies Translation<typeof en>;
