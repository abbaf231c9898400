export default {
  'cli.odds.about': 'play all steps but the last, and give the last one’s exact odds',
  'cli.odds.seed': 'for the dice of the earlier steps',
  'cli.odds.harmless': 'Nobody can be harmed or healed by this step.',
  'cli.sim.about': 'play the steps, and then fight it out many times',
  'cli.sim.fights': 'how many fights (default: 10000)',
  'cli.sim.within':
    'stop once the wins and risks are within so many percentage points (--fights is then the most)',
  'cli.sim.threads': 'how many threads (default: one for each core)',
  'cli.sim.show': 'also tell the story of a typical fight, or of the worst for the heroes',
  'cli.sim.one-side': 'A fight needs two sides. Give some of the cast “side: heroes” and some “side: foes”.',
  'cli.sim.decided': 'There is no fight left: at most one side has anyone standing.',
  'cli.sim.title': 'Who wins ({{fights}}, seed {{seed}})',
};
