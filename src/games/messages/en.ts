export default {
  'game.tassar': 'Tassar & Morrhår',
  'game.tassar.about': 'Small animals on great adventures: duels, chases and a warm meal afterwards.',
  'game.tassar.adventure': 'The Great Sock Robbery',
  'game.tassar.credit':
    'Tassar & Morrhår is by Nils-Erik Lindström, and its rules summary by Alexandra and Martin Lignell.',
  'game.tristat': 'Tri-Stat',
  'game.tristat.about':
    'Modern action with one group’s house rules: bursts, wrestling, shock and slow wounds.',
  'game.tristat.adventure': 'Till the Cows Come Home',
  'game.tristat.credit':
    'The Tri-Stat house rules are a Finnish group’s, on top of Guardians of Order’s Big Eyes, Small Mouth.',
};
