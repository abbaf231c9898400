import { AT_THE_TABLE, oddsOf, playScripted, scenarioFrom } from './built.ts';
import { figure, heading, line, median, timed } from './measure.ts';

const runsFor = (mostMs: number): number => (mostMs > 100 ? 15 : 51);

/** Times the odds of the last step, within the app's limits. */
async function measure(label: string, mostMs: number, file: string, ...written: object[]): Promise<void> {
  const { game, state: start, steps } = await scenarioFrom(file, 1, written);
  let state = start;
  for (const step of steps.slice(0, -1))
    ({ state } = step.apply(state, (command, script) => playScripted(game, state, command, script)));
  steps.at(-1)?.apply(state, (command, script) => {
    const runs = Array.from({ length: runsFor(mostMs) }, () =>
      timed(() => oddsOf(game.rules, state, command, script, AT_THE_TABLE)),
    );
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
await measure(
  'Tri-Stat: a wail at four',
  100,
  'gunfight.yaml',
  { do: 'edit', who: 'Gunner', profile: { powers: ['wail'] } },
  { do: 'use-power', by: 'Gunner', power: 'wail', targets: ['Aino', 'Eero', 'Kaisa', 'Matti'] },
);

heading('Tri-Stat: two weapons, both defended');
const pair = (weapon: string): object => ({
  do: 'attack',
  by: 'Gunslinger',
  target: 'Boss',
  weapon,
  secondWeapon: weapon,
});
await measure('Pistols', 300, 'two-guns.yaml', pair('heavy-pistol'));
await measure('Pistols, past a friend', 300, 'two-guns.yaml', { ...pair('heavy-pistol'), friend: 'Partner' });
await measure('Bursts', 300, 'two-guns.yaml', { ...pair('submachine-gun'), burst: true });

heading('Tassar: an attack in a chase, on a carrier');
for (const [label, mode, riders] of [
  ['A runner with one rider', 'on-foot', ['Cilla']],
  ['A flyer with three riders', 'flying', ['Bror', 'Cilla', 'Dag']],
  ['A driver with three riders', 'vehicle', ['Bror', 'Cilla', 'Dag']],
] as const) {
  const chase = {
    do: 'start-chase',
    by: 'Alva',
    fleeing: riders,
    pursuers: ['Captain'],
    travel: [{ who: 'Alva', mode }],
    passengers: riders.map((who) => ({ who, carrier: 'Alva' })),
    dice: { initiative: { Captain: [6], Alva: [1] } },
    force: true,
  };
  await measure(label, 300, 'four-on-four.yaml', chase, { do: 'attack', by: 'Captain', target: 'Alva' });
}
