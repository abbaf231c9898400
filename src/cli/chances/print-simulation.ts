import { availableParallelism } from 'node:os';
import { characterOf } from '../../engine/cast.ts';
import type { GameEvent } from '../../engine/event.ts';
import { randomId, seededDie } from '../../engine/random.ts';
import { refuse } from '../../engine/refusal.ts';
import { canBegin } from '../../engine/simulation/fight.ts';
import { simulationJson } from '../../engine/simulation/json.ts';
import { type Report, reportOf, type Share } from '../../engine/simulation/report.ts';
import { fightsExpected, type Length, mostFightsOf, shareOut } from '../../engine/simulation/share-out.ts';
import { replayFight } from '../../engine/simulation/simulate.ts';
import type { Tally } from '../../engine/simulation/tally.ts';
import type { State } from '../../engine/state.ts';
import { say, words } from '../../engine/text.ts';
import { playSteps } from '../../files/play.ts';
import { percent } from '../../text/chances/percent.ts';
import {
  drawLine,
  intervalLine,
  lengthLine,
  recoveryLines,
  restTime,
  sideName,
} from '../../text/chances/report-words.ts';
import { eventLines } from '../../text/narrate.ts';
import { footnoteIf, restsOnStandIn, type StandIns } from '../../text/stand-ins.ts';
import { namesIn, type Translator } from '../../text/translator.ts';
import type { FileOptions } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { withScenario } from '../scenario-file.ts';
import { chanceCatalogues } from './catalogues.ts';
import { bar, grid } from './grid.ts';
import { withThreads } from './threads.ts';

export type SimOptions = FileOptions & {
  readonly fights?: number;
  /** In percentage points. */
  readonly within?: number;
  readonly seed?: string;
  readonly threads?: number;
  readonly show?: 'typical' | 'worst';
  readonly json?: boolean;
};

const USUAL_FIGHTS = 10_000;

/** Starting a thread takes about as long as this many fights. */
const FIGHTS_WORTH_A_THREAD = 2000;

const CLEAR_LINE = '\r\u001B[K';

async function fightAll(
  t: Translator,
  state: State,
  seed: string,
  { fights, within, threads }: SimOptions,
): Promise<Tally> {
  const length: Length =
    within === undefined ? { fights: fights ?? USUAL_FIGHTS } : { fights, within: within / 100 };
  const most = mostFightsOf(length);
  const worthwhile = Math.min(availableParallelism(), Math.ceil(most / FIGHTS_WORTH_A_THREAD));
  const { stderr } = process;
  const drawProgress = (soFar: Tally): void => {
    const progress = Math.min(1, soFar.fights / fightsExpected(length, [reportOf(soFar, state.cast)]));
    stderr.write(`${CLEAR_LINE}${bar(progress)} ${t.message('chances.fights', { count: soFar.fights })}`);
  };
  const onProgress = stderr.isTTY ? drawProgress : undefined;
  try {
    return await withThreads(Math.min(threads ?? worthwhile, most), (simulators) =>
      shareOut(simulators, state, { ...length, seed, onProgress }),
    );
  } finally {
    if (onProgress) stderr.write(CLEAR_LINE);
  }
}

function paragraphs(t: Translator, state: State, report: Report): string[] {
  const outcome = (name: string, share: Share): string[] => [
    name,
    percent(t, share.share, 1),
    bar(share.share),
    intervalLine(t, share),
  ];
  const outcomes = report.sides.map(({ side, wins }) => outcome(t.text(sideName(side)), wins));
  const draws = report.draws.count > 0 ? [outcome(t.text('chances.draw'), report.draws)] : [];
  const head = (['who', 'down', 'maimed', 'dead', 'rest-needed'] as const).map((column) =>
    t.text(`chances.${column}`),
  );
  const fates = report.cast.map(({ id, down, maimed, dead, recovery }) => [
    characterOf(state, id).name,
    ...[down, maimed, dead].map(({ share }) => percent(t, share, 1)),
    restTime(t, recovery),
  ]);
  return [
    grid([...outcomes, ...draws], [1]),
    [lengthLine(t, report), ...draws.map(() => drawLine(t))].join('\n'),
    grid([head, ...fates], [1, 2, 3]),
    recoveryLines(t, report.recovery).join('\n'),
    `${t.text('chances.leaves-out')} ${t.text('simulation.leaves-out')}`,
  ].filter(Boolean);
}

function story(
  t: Translator,
  state: State,
  actions: readonly (readonly GameEvent[])[],
  standIns: StandIns,
): string[] {
  const names = namesIn(state.cast);
  const lines = actions.flatMap((events) =>
    events
      .flatMap((event) => eventLines(t, event, names, standIns))
      .map((line, index) => (index > 0 ? `  ${line}` : line)),
  );
  return [...lines, ...footnoteIf(t, standIns === 'marked' && actions.flat().some(restsOnStandIn))];
}

export function printSimulation(cli: Cli, file: string, options: SimOptions): Promise<void> {
  return withScenario(cli, file, options, async (scenario) => {
    const { game } = scenario;
    const { seed = randomId().slice(0, 8), show, json } = options;
    const t = await cli.gameTranslator(game, ...chanceCatalogues(cli));
    const { state } = playSteps(scenario, seededDie(`${seed} steps`));
    if (new Set(state.cast.map(({ side }) => side)).size < 2) refuse(words(t.text('cli.sim.one-side')));
    if (!canBegin(game.rules, state)) cli.warn(t.text('cli.sim.decided'));

    const report = reportOf(await fightAll(t, state, seed, options), state.cast);
    const shown = show ? report[show] : null;
    const fight = shown === null ? undefined : replayFight(game.rules, state, seed, shown);
    const log = fight && story(t, state, fight.actions, json ? 'named' : 'marked');
    if (json) return cli.printJson({ ...simulationJson(state, report), seed, log });
    const title = t.message('cli.sim.title', {
      fights: say('chances.fights', { count: report.fights }),
      seed: words(seed),
    });
    cli.print([title, ...paragraphs(t, state, report), ...(log ? [log.join('\n')] : [])].join('\n\n'));
  });
}
