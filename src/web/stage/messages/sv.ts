import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'stage.open': 'Öppna scenen för en tv',
  'stage.blocked': 'Webbläsaren stoppade det nya fönstret. Tillåt popup-fönster här och försök igen.',
  'stage.roll-under': 'slå {{need}} eller lägre',
  'stage.roll-ones': 'slå två ettor!',
  'stage.roll_one': 'slå en tärning',
  'stage.roll_other': 'slå {{count}} tärningar',
  'stage.roll-sided_one': 'slå en {{sides}}-sidig tärning',
  'stage.roll-sided_other': 'slå {{count}} tärningar med {{sides}} sidor',
  'stage.or-less': '{{need}} eller lägre',
  'stage.all-roll': 'Slå tärningarna!',
  'stage.choose': 'Välj!',
  'stage.your-turn_one': 'Din tur, {{names}}!',
  'stage.your-turn_other': 'Er tur, {{names}}!',
  'stage.their-turn': 'Se upp: {{names}}',
  'stage.special': 'Särskilt lyckat!',
  'stage.critical': 'Kritisk framgång!',
  'stage.passed': 'Lyckades',
  'stage.failed': 'Inte den här gången',
  'stage.hearts': '{{left}} av {{of}} hjärtan',
  'stage.heroes': 'Hjältar',
  'stage.others': 'Andra',
  'stage.page': 'Sida {{at}} av {{of}}',
  'stage.sound': 'Ljud',
  'stage.full-screen': 'Helskärm',
} satisfies Translation<typeof en>;
