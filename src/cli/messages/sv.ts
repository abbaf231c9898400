import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'cli.about': 'Ett spelledarbord för Tassar & Morrhår och husregler till Tri-Stat.',
  'cli.lang': 'språket (förval: systemets)',
  'cli.help': 'visa hjälp',
  'cli.version': 'visa versionen',
  'cli.json': 'skriv JSON, för skript',
  'cli.seed': 'samma frö ger samma tärningar',
  'cli.scenario-file': 'ett scenario i YAML eller JSON, eller - för standard in',
  'cli.title.usage': 'Användning:',
  'cli.title.arguments': 'Argument:',
  'cli.title.options': 'Flaggor:',
  'cli.title.global-options': 'Gemensamma flaggor:',
  'cli.title.commands': 'Kommandon:',
  'cli.title.examples': 'Exempel:',
  'cli.see-help': 'Lägg till --help för att se hur det används.',
  'cli.not-whole': 'Ange ett heltal från {{min}} till {{max}}.',
  'cli.not-one-of': 'Ange ett av {{valid}}.',
  'cli.no-such-file': 'Filen finns inte.',
  'cli.is-a-folder': 'Det här är en mapp, inte en fil.',
  'cli.unreadable': 'Filen går inte att läsa ({{cause}}).',
  'cli.failed': 'Rollunder misslyckades: {{cause}}. Sätt ROLLUNDER_DEBUG=1 för att se var.',
} satisfies Translation<typeof en>;
