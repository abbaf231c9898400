import { goodsText } from '../engine/belongings/items.ts';
import { nameInRulebook } from '../engine/deleted-rows.ts';
import type { Game } from '../engine/game.ts';
import { secureDie, seededDie } from '../engine/random.ts';
import type { Character, State } from '../engine/state.ts';
import { listOf, say, type Text } from '../engine/text.ts';
import { playSteps } from '../files/play.ts';
import { problemLine } from '../files/problem.ts';
import { logOf, reportOf, storyOf } from '../files/report.ts';
import { sideName } from '../text/chances/report-words.ts';
import { footnoteIf, hasStandInMark, restsOnStandIn } from '../text/stand-ins.ts';
import { namesIn, type Translator } from '../text/translator.ts';
import type { FileOptions } from './arguments.ts';
import type { Cli } from './cli.ts';
import { withScenario } from './scenario-file.ts';

export type RunOptions = FileOptions & { readonly seed?: string; readonly json?: boolean };
export type SheetOptions = FileOptions & { readonly json?: boolean };
export type ConvertOptions = FileOptions & { readonly to: 'yaml' | 'json' | 'csv' };

const castJson = (game: Game, state: State): object[] =>
  state.cast.map((character) => reportOf(game, state, character));

/** "4 of 11 wounds, prone" */
function healthLine(game: Game, state: State, t: Translator, character: Character): string {
  const { gauge, conditions } = game.display.card(state, character);
  const text = (each: Parameters<Translator['text']>[0]): string => t.text(each, namesIn(state.cast));
  const states = conditions.map(({ label, detail }) =>
    detail ? `${text(label)} (${text(detail)})` : text(label),
  );
  const where = character.at ? [t.message('cli.at', { x: character.at[0], y: character.at[1] })] : [];
  return [text(gauge.label), ...states, ...where].join(', ');
}

function endingLine(game: Game, state: State, t: Translator, character: Character): string {
  const { items = [], cash = 0 } = character;
  const goods = t.text(goodsText(state, items, cash));
  return healthLine(game, state, t, character) + (goods && `; ${goods}`);
}

const purseLine = ({ purse }: State, t: Translator): [string, string][] =>
  purse ? [[t.text('belongings.purse'), t.number(purse)]] : [];

const describeBelongings = (
  state: State,
  { powers = [], items = [], cash }: Character,
): { label: Text; value: Text }[] => [
  ...(powers.length > 0
    ? [
        {
          label: 'table.powers',
          value: listOf(powers.map((id) => nameInRulebook(state, 'powers', id))),
        } as const,
      ]
    : []),
  ...(items.length > 0 ? [{ label: 'table.items', value: goodsText(state, items, 0) } as const] : []),
  ...(cash ? [{ label: 'belongings.cash', value: say('belongings.amount', { cash }) } as const] : []),
];

function aligned(rows: readonly (readonly [string, string])[], indent = ''): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `${indent}${label.padEnd(width)}  ${value}`).join('\n');
}

export const run = (cli: Cli, file: string, { seed, json, ...options }: RunOptions): Promise<void> =>
  withScenario(cli, file, options, (scenario, t) => {
    const { game } = scenario;
    const { state, log } = playSteps(scenario, seed === undefined ? secureDie : seededDie(seed));
    const steps = log.map((step) => logOf(t, step, json ? 'named' : 'marked'));
    if (json) {
      const events = steps.flatMap((step, index) => step.map((event) => ({ step: index + 1, ...event })));
      return cli.printJson({ cast: castJson(game, state), purse: state.purse ?? 0, log: events });
    }
    const ending = aligned([
      ...state.cast.map((each) => [each.name, endingLine(game, state, t, each)] as const),
      ...purseLine(state, t),
    ]);
    const footnote = footnoteIf(
      t,
      log.some(({ events }) => events.some(restsOnStandIn)),
    );
    cli.print([...steps.map(storyOf), ...footnote, ending].join('\n\n'));
  });

export const sheet = (cli: Cli, file: string, options: SheetOptions): Promise<void> =>
  withScenario(cli, file, options, ({ game, state }, t) => {
    if (options.json) return cli.printJson({ cast: castJson(game, state), purse: state.purse ?? 0 });
    const sheets = state.cast.map((character) => {
      const { name, side } = character;
      const lines = [
        ...game.display.describe(state, character.sheet),
        ...describeBelongings(state, character),
      ].map(({ label, value }) => [t.text(label), t.text(value)] as const);
      const heading = `${name} (${t.text(sideName(side))}): ${healthLine(game, state, t, character)}`;
      return `${heading}\n${aligned(lines, '  ')}`;
    });
    const values = state.cast.flatMap((character) => game.display.describe(state, character.sheet));
    cli.print(
      [
        ...sheets,
        ...footnoteIf(
          t,
          values.some(({ value }) => hasStandInMark(value)),
        ),
      ].join('\n\n'),
    );
  });

export const convert = (cli: Cli, file: string, options: ConvertOptions): Promise<void> =>
  withScenario(cli, file, options, async ({ game, state, recruits: cast, clock = null }, t) => {
    const { whyUnreadable, writeCharacters } = await import('../files/characters/write.ts');
    const { language } = cli;
    const text = await writeCharacters(game, state, {
      format: options.to,
      cast,
      clock,
      name: state.name,
      board: state.board,
      language,
    });
    cli.printFile(text);
    const problem = await whyUnreadable(text);
    if (problem) cli.warn(problemLine(t, problem));
  });
