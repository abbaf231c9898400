import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { meet, type Meeting, riskOf, WITH_POWERS } from '../test/caution.ts';
import { EXAMPLE_FIGHTS, risksIn } from '../test/example-fights.ts';
import { type LineUp, unfairness } from '../test/line-ups.ts';
import { heading, line } from './measure.ts';

// These are counts of seeded fights, and so the same on any machine.

const FAIR_FIGHTS = 5000;
const FIGHTS = 2000;
const MOST_UNFAIR = 0.1;

const LINE_UPS: readonly Omit<LineUp, 'arms'>[] = [
  { heroes: 3, foes: 2 },
  { heroes: 3, foes: 6 },
  { heroes: 4, foes: 11 },
  { heroes: 3, foes: 6, board: 'ring' },
];

const MEETINGS: Readonly<Record<string, readonly Meeting[]>> = {
  tassar: [
    { foe: 'rat-bandit', count: 6, onBoard: false },
    { foe: 'rat-captain', count: 3, onBoard: true },
  ],
  tristat: [
    { foe: 'gunman', count: 9, onBoard: false },
    { foe: 'enforcer', count: 5, onBoard: true },
  ],
};

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const id of GAME_IDS) {
  const game = await loadGame(id);
  heading(`${id}: how much more harm the worst-off of identical heroes takes than the best-off`);
  for (const lineUp of LINE_UPS) {
    for (const arms of ['melee', 'fire'] as const) {
      const more = unfairness(game, { ...lineUp, arms }, FAIR_FIGHTS) - 1;
      const target = { text: percent(MOST_UNFAIR), met: more < MOST_UNFAIR };
      line(
        `${lineUp.heroes} v ${lineUp.foes}, ${arms}, ${lineUp.board ?? 'no board'}`,
        percent(more),
        target,
      );
    }
  }
  for (const meeting of MEETINGS[id] ?? []) {
    heading(
      `${id}: the example’s heroes v ${meeting.count} × ${meeting.foe}${meeting.onBoard ? ', on its board' : ''}`,
    );
    for (const [tactic, cautious] of [
      ['sensible', 0],
      ['cautious', Infinity],
    ] as const) {
      const report = meet(game, meeting, cautious, FIGHTS);
      const [down, dead, wins] = [
        riskOf(report, 'down'),
        riskOf(report, 'dead'),
        1 - report.risks.defeat.share,
      ].map(percent);
      line(tactic, `a hero down ${down}, dead ${dead}; they win ${wins}`);
    }
  }
  heading(`${id}: how often the example’s heroes beat foes with their powers, and without`);
  for (const [foe, count] of Object.entries(WITH_POWERS[id] ?? {})) {
    for (const onBoard of [false, true]) {
      const wins = [false, true].map((powerless) =>
        percent(1 - meet(game, { foe, count, onBoard, powerless }, 0, FIGHTS).risks.defeat.share),
      );
      line(`${count} × ${foe}${onBoard ? ', on the board' : ''}`, wins.join(' and '));
    }
  }
}

heading('The example fights');
for (const example of EXAMPLE_FIGHTS) {
  const { defeat, down, death } = await risksIn(example, FIGHTS);
  line(example, `heroes win ${percent(1 - defeat)}; any down ${percent(down)}, dead ${percent(death)}`);
}
