import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCampaignFile } from '../../test/campaigns.ts';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { HOSTILE_FILES } from '../../test/hostile-files.ts';
import { playAt } from '../../test/played-campaign.ts';
import { parseDiceExpression } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { seededDie } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { createTranslator } from '../text/translator.ts';
import { writeCampaignFile } from './campaign/format.ts';
import { SHARED_CATALOGUES, translatorFor } from './catalogues.ts';
import { writeCharacters } from './characters/write.ts';
import { pasteIntoTable } from './grid.ts';
import { playSteps } from './play.ts';
import { BadInput, problemLine } from './problem.ts';
import { writeRecap } from './recap.ts';
import { logOf, reportOf } from './report.ts';
import { writeReproduction } from './reproduce.ts';
import { loadScenario } from './scenario.ts';

const runs = (count: number) => ({ numRuns: count * FUZZ_ROUNDS, endOnFailure: true });

test.each(HOSTILE_FILES)('$name: refused by its limit', async ({ command, text, key }) => {
  const reading =
    command === 'import'
      ? readCampaignFile(text())
      : loadScenario(text()).then((scenario) => playSteps(scenario, seededDie(1)));
  const error = await reading.catch((thrown: unknown) => thrown);
  expect(JSON.stringify((error as BadInput).problems[0]!.reason)).toContain(`"${key}"`);
});

test('any text is dice within the limits, or no dice at all', () => {
  const texts = fc.array(
    fc.constantFrom('d', 'T', '+', '-', '−', ' ', '0', '2', '6', '100', '99999', '.', 'e', '('),
    { maxLength: 8 },
  );
  fc.assert(
    fc.property(
      fc.oneof(
        texts.map((parts) => parts.join('')),
        fc.string({ unit: 'binary' }),
      ),
      (text) => {
        const { dice = { count: 1, sides: 2 }, bonus = 0 } = parseDiceExpression(text) ?? {};
        expect([dice.count, dice.sides, bonus].every(Number.isInteger)).toBe(true);
        expect(
          dice.count >= 1 && dice.count <= LIMITS.dice && dice.sides >= 2 && dice.sides <= LIMITS.sides,
        ).toBe(true);
      },
    ),
    runs(1000),
  );
});

const PIECES = [
  '',
  ' ',
  '\n',
  '\t',
  '"',
  "'",
  ',',
  ';',
  ':',
  '- ',
  '[',
  ']',
  '{',
  '}',
  '(',
  '*a',
  '&a ',
  '? ',
  '!!binary ',
  '<<: ',
  '#',
  '|',
  '\\',
];
const WORDS = [
  'null',
  'true',
  '0',
  '-1',
  '1',
  '2',
  '99',
  '0.5',
  '1e999',
  '.nan',
  '[]',
  '{}',
  '""',
  '__proto__',
  'constructor',
  '"toString"',
  'å',
];

/** A good file with a few of its words and signs dropped, doubled, swapped for others in it, or replaced by trouble. */
function mutationsOf(text: string) {
  const tokens = text.match(/[\p{L}\d.-]+|[^]/gu)!;
  const words = [...tokens.keys()].filter((at) => /\w/.test(tokens[at]!));
  const anywhere = fc.noBias(fc.nat(tokens.length - 1));
  const atWord = fc.noBias(fc.nat(words.length - 1)).map((index) => words[index]!);
  const edit = fc.oneof(
    fc.tuple(anywhere, fc.constantFrom(...PIECES)),
    fc.tuple(atWord, fc.constantFrom(...WORDS)),
    fc.tuple(
      atWord,
      atWord.map((at) => tokens[at]!),
    ),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 2 })
    .map((edits) => edits.reduce((all, [at, piece]) => all.with(at, piece), tokens).join(''));
}

/** If the work throws, that must be a message which reads whole. */
async function expectResultOrMessage(game: Game, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const t = createTranslator('fi', [...SHARED_CATALOGUES.fi, await game.messages.fi()], (key) =>
      expect.fail(`Missing: ${key}`),
    );
    expect(problemLine(t, error.problems[0]!)).not.toBe('');
  }
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))(
  '$id: any input gives a result or a message',
  async (game) => {
    const t = await translatorFor(game, 'en');
    const table = await playAt(game);
    await table.playByTactics(4);
    await table.playUntilWaiting();
    const campaign = await table.campaign();
    const { state } = table.view();

    /** The input that broke it and how, or `null`. */
    async function breaking(
      inputs: fc.Arbitrary<string>,
      count: number,
      work: (text: string) => Promise<unknown>,
    ) {
      const property = fc.asyncProperty(inputs, (text) => expectResultOrMessage(game, () => work(text)));
      const { failed, counterexample, errorInstance } = await fc.check(property, runs(count));
      return failed ? { counterexample, errorInstance } : null;
    }

    async function run(source: string | Uint8Array) {
      const played = playSteps(await loadScenario(source, { game: game.id }), seededDie(1));
      return [
        played.log.map((step) => logOf(t, step)),
        played.state.cast.map((each) => reportOf(game, played.state, each)),
      ];
    }

    test('as a scenario', async () => {
      const encounter = readFileSync('examples/tristat-encounter.yaml', 'utf8');
      const reproduction = await writeReproduction(game, campaign, 4, t);
      const broken = await breaking(
        fc.oneof(
          mutationsOf(reproduction),
          mutationsOf(reproduction),
          mutationsOf(encounter.replace('game: tristat', '')),
        ),
        25,
        run,
      );
      expect(broken).toBeNull();
    });

    test('as a roster', async () => {
      const broken = await breaking(
        mutationsOf(await writeCharacters(game, state, { format: 'csv', cast: state.cast, language: 'sv' })),
        25,
        run,
      );
      expect(broken).toBeNull();
    });

    test('as noise', async () => {
      const noise = fc.array(
        fc.constantFrom(...PIECES, ...WORDS, 'cast', 'name', 'steps', '\xFF', '\xFE', '\0'),
        { maxLength: 30 },
      );
      const broken = await breaking(
        noise.map((parts) => parts.join('')),
        50,
        (text) => run(Buffer.from(text, 'latin1')),
      );
      expect(broken).toBeNull();
    });

    test('as a pasted grid', async () => {
      const broken = await breaking(mutationsOf('name\tskill\trange\nSword\t\t2\nOwn\t\t7\n'), 30, (text) =>
        pasteIntoTable(game, state, 'weapons', text),
      );
      expect(broken).toBeNull();
    });

    test('as a campaign, and one that is accepted can be told and reproduced', async () => {
      const broken = await breaking(mutationsOf(writeCampaignFile(campaign)), 25, async (text) => {
        const read = await readCampaignFile(text);
        writeRecap(game, read, t, { details: true, forPlayers: true });
        await writeReproduction(game, read, 2, t).catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
        });
      });
      expect(broken).toBeNull();
    });
  },
);
