import { oddsOf, scenarioFrom } from './built.ts';
import { figure, heading, line, median, timed } from './measure.ts';

const RUNS = 51;

async function measure(label: string, mostMs: number, file: string, step: object): Promise<void> {
  const { game, state, steps } = await scenarioFrom(file, 1, [step]);
  steps[0]?.apply(state, (command, script) => {
    const runs = Array.from({ length: RUNS }, () => timed(() => oddsOf(game.rules, state, command, script)));
    const ms = median(runs.map((run) => run.ms));
    const met = ms < mostMs && runs.every(({ result }) => result.samples === null);
    line(label, `${figure(ms, 2)} ms (${figure(runs[0]?.ms ?? NaN, 2)} ms the first time)`, {
      text: `exact, under ${mostMs} ms`,
      met,
    });
  });
}

heading('Odds, in a cast of eight');
await measure('Tassar: a parried attack', 10, 'four-on-four.yaml', {
  do: 'attack',
  by: 'Alva',
  target: 'Duellist',
  defence: 'parry',
});
await measure('Tassar: a fall of 25 dm', 100, 'four-on-four.yaml', { do: 'fall', who: 'Alva', height: 25 });
const shot = { do: 'attack', target: 'Driver', defence: 'ranged-defence' };
await measure('Tri-Stat: a defended shot', 10, 'gunfight.yaml', { ...shot, by: 'Kaisa' });
await measure('Tri-Stat: a defended burst', 100, 'gunfight.yaml', {
  ...shot,
  by: 'Gunner',
  target: 'Kaisa',
  burst: true,
});
await measure('Tri-Stat: a 160 km/h crash', 100, 'gunfight.yaml', {
  do: 'collision',
  occupants: ['Aino', 'Eero', 'Kaisa', 'Matti'],
  speed: 80,
  oncoming: 80,
  driver: 'Aino',
  belts: ['Aino', 'Eero'],
  airbags: ['Aino'],
});
