import { characterOf } from '../../engine/cast.ts';
import { type Fraction, toNumber } from '../../engine/odds/fraction.ts';
import { oddsJson } from '../../engine/odds/json.ts';
import type { Odds } from '../../engine/odds/odds.ts';
import { oddsOfStep } from '../../engine/odds/step.ts';
import { secureDie, seededDie } from '../../engine/random.ts';
import type { State } from '../../engine/state.ts';
import type { Text } from '../../engine/text.ts';
import { playSteps } from '../../files/play.ts';
import { reject } from '../../files/problem.ts';
import { affected, isHarmed, meanHarmLine, powerChances } from '../../text/chances/odds-words.ts';
import { percent } from '../../text/chances/percent.ts';
import type { Translator } from '../../text/translator.ts';
import type { FileOptions } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { withScenario } from '../scenario-file.ts';
import { chanceCatalogues } from './catalogues.ts';
import { bar, grid } from './grid.ts';

export type OddsOptions = FileOptions & { readonly seed?: string; readonly json?: boolean };

function paragraphs(t: Translator, state: State, odds: Odds): string[] {
  const exact = odds.samples === null;
  const line = (label: Text, chance: Fraction): string =>
    `${t.text(label)}: ${percent(t, toNumber(chance), 1)}${exact && chance.includes('/') ? ` (${chance})` : ''}`;
  const victims = affected(odds).map((each) => {
    const { id, harm, meanHarm, down, dead } = each;
    const { name } = characterOf(state, id);
    const ofPower = powerChances(each).map(({ label, chance }) => `  ${line(label, chance)}`);
    if (!isHarmed(each)) return [`${name}:`, ...ofPower].join('\n');
    const likeliest = Math.max(...harm.map(({ chance }) => toNumber(chance)));
    const rows = harm.map(({ amount, chance }) => [
      t.number(amount),
      percent(t, toNumber(chance), 2),
      bar(toNumber(chance) / likeliest),
      exact ? chance : '',
    ]);
    const head = [
      t.text('chances.harm'),
      t.text('chances.chance'),
      '',
      exact ? t.text('chances.exactly') : '',
    ];
    return [
      `${name}: ${meanHarmLine(t, meanHarm, 2)}`,
      ...ofPower,
      `  ${line('chances.down', down)}`,
      `  ${line('chances.dead', dead)}`,
      grid([head, ...rows], [0, 1]),
    ].join('\n');
  });
  return [
    ...(odds.success === null ? [] : [line('chances.success', odds.success)]),
    ...(victims.length > 0 ? victims : [t.text('cli.odds.harmless')]),
  ];
}

export function printOdds(cli: Cli, file: string, { seed, json, ...options }: OddsOptions): Promise<void> {
  return withScenario(cli, file, options, async (scenario) => {
    const { game, steps } = scenario;
    const t = await cli.gameTranslator(game, ...chanceCatalogues(cli));
    const last = steps.at(-1) ?? reject('problem.no-steps');
    const { state } = playSteps(scenario, seed === undefined ? secureDie : seededDie(seed), steps.length - 1);
    const odds = last.apply(state, (command, script) => oddsOfStep(game, state, command, script));
    const caveat = odds.samples === null ? [] : [t.message('chances.estimate', { samples: odds.samples })];
    if (json) {
      for (const line of caveat) cli.warn(line);
      cli.printJson(oddsJson(state, odds));
    } else cli.print([...caveat, ...paragraphs(t, state, odds)].join('\n\n'));
  });
}
