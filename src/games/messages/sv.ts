import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'game.tassar': 'Tassar & Morrhår',
  'game.tassar.about': 'Små djur på stora äventyr: dueller, jakter och en varm måltid efteråt.',
  'game.tassar.adventure': 'Den stora strumpstölden',
  'game.tassar.credit':
    'Tassar & Morrhår är skapat av Nils-Erik Lindström, och regelsammanfattningen av Alexandra och Martin Lignell.',
  'game.tristat': 'Tri-Stat',
  'game.tristat.about':
    'Modern action med en spelgrupps husregler: automateld, brottning, chock och sega sår.',
  'game.tristat.adventure': 'Lockropet',
  'game.tristat.credit':
    'Husreglerna för Tri-Stat kommer från en finsk spelgrupp och bygger på Big Eyes, Small Mouth av Guardians of Order.',
} satisfies Translation<typeof en>;
