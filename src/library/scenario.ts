import { characterOf } from '../engine/cast.ts';
import { copy, fork } from '../engine/fork.ts';
import { oddsJson } from '../engine/odds/json.ts';
import { oddsOfStep } from '../engine/odds/step.ts';
import { perform } from '../engine/perform.ts';
import { type Die, randomId, type Seed, secureDie, seededDie } from '../engine/random.ts';
import { simulationJson } from '../engine/simulation/json.ts';
import { reportOf as simulationReport } from '../engine/simulation/report.ts';
import type { State } from '../engine/state.ts';
import { LANGUAGES } from '../engine/text.ts';
import { SHARED_CATALOGUES, translatorFor } from '../files/catalogues.ts';
import type { PlayedStep } from '../files/play.ts';
import { located, reject } from '../files/problem.ts';
import type { Step as FileStep } from '../files/reading/steps.ts';
import { logOf, reportOf, storyOf } from '../files/report.ts';
import { loadScenario as readScenario, type Scenario as ScenarioFile } from '../files/scenario.ts';
import { participants } from '../table/journal.ts';
import { createTranslator, namesIn, type Translator } from '../text/translator.ts';
import { publicError, worded } from './error.ts';
import { PlayersHost } from './players-host.ts';
import type * as Public from './types.ts';

const DEFAULT_FIGHTS = 10_000;

type Translators = (language?: Public.Language) => Translator;

// The fields are private in JavaScript too, so that no program can come to rely on them.
class Scenario implements Public.Scenario {
  readonly game: string;
  readonly warnings: readonly Public.Problem[];
  readonly #file: ScenarioFile;
  readonly #translators: Translators;
  readonly #seed: Seed | undefined;
  readonly #die: Die;
  #state: State;
  #steps: readonly FileStep[];
  #log: PlayedStep[] = [];

  constructor(file: ScenarioFile, translators: Translators, seed: Seed | undefined) {
    this.game = file.game.id;
    this.warnings = file.warnings.map((warning) => worded(translators(), warning));
    this.#file = file;
    this.#translators = translators;
    this.#seed = seed;
    this.#die = seed === undefined ? secureDie : seededDie(seed);
    this.#state = file.state;
    this.#steps = file.steps;
  }

  get cast(): Public.Character[] {
    return this.#state.cast.map((character) => copy(reportOf(this.#file.game, this.#state, character)));
  }

  get purse(): number {
    return this.#state.purse ?? 0;
  }

  get round(): number | null {
    return this.#file.game.rules.round(this.#state);
  }

  get acting(): string[] {
    return this.#file.game.rules.acting(this.#state).map((id) => characterOf(this.#state, id).name);
  }

  get stepsLeft(): number {
    return this.#steps.length;
  }

  play({ steps, ...players }: Public.Players & { readonly steps?: number } = {}): Public.LogEvent[] {
    const due = this.#steps.slice(0, steps);
    const events = this.#guarded(() => this.#perform(due, players));
    this.#steps = this.#steps.slice(due.length);
    return events;
  }

  run(step: Public.Step, players: Public.Players = {}): Public.LogEvent[] {
    return this.#guarded(() => this.#perform([this.#file.stepOf(step)], players));
  }

  odds(step?: Public.Step): Public.Odds {
    const state = this.#state;
    return this.#guarded(() => {
      const wanted = step ? this.#file.stepOf(step) : (this.#steps[0] ?? reject('problem.no-steps'));
      return oddsJson(
        state,
        wanted.apply(state, (command, script) => oddsOfStep(this.#file.game, state, command, script)),
      );
    });
  }

  async simulate({
    fights = DEFAULT_FIGHTS,
    seed,
  }: Public.SimulationOptions = {}): Promise<Public.Simulation> {
    if (!Number.isInteger(fights) || fights < 1)
      throw new RangeError('"fights" must be a whole number above 0');
    const state = this.#state;
    const { simulate } = await import('../engine/simulation/simulate.ts');
    const batch = { fights, seed: seed ?? this.#seed ?? randomId() };
    const tally = this.#guarded(() => simulate(this.#file.game.rules, state, batch));
    return simulationJson(state, simulationReport(tally, state.cast));
  }

  story(language?: Public.Language): string {
    const t = this.#translators(language);
    return this.#log.map((step) => storyOf(logOf(t, step))).join('\n\n');
  }

  /** All of the steps, or none. */
  #perform(steps: readonly FileStep[], players: Public.Players): Public.LogEvent[] {
    const t = this.#translators();
    let before = this.#state;
    const played = steps.map((step) =>
      step.apply(before, (command, script): PlayedStep => {
        const state = fork(before);
        const host = new PlayersHost(script, this.#die, players, (text) => t.text(text, namesIn(state.cast)));
        perform(this.#file.game, state, command, host);
        host.finish();
        const cast = participants(host.events, state, before);
        before = state;
        return { events: host.events, cast };
      }),
    );
    this.#state = before;
    this.#log.push(...played);
    return played.flatMap((step) => logOf(t, step));
  }

  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw publicError(this.#translators(), located(error, {}, namesIn(this.#state.cast)));
    }
  }
}

function unknownLanguage(language: string): never {
  throw new RangeError(`The language "${language}" is not one of ${LANGUAGES.join(', ')}`);
}

/**
 * Reads a scenario or a roster: the text or bytes of a YAML, JSON or CSV file, the bytes of an .xlsx workbook,
 * or an object of a scenario's shape. Its steps are not played yet. Bad input rejects with a `RollunderError`.
 */
export async function loadScenario(
  source: string | Uint8Array | object,
  { game, encoding, sheetFigures, language = 'en', seed }: Public.LoadOptions = {},
): Promise<Public.Scenario> {
  if (!LANGUAGES.includes(language)) unknownLanguage(language);
  const file = await readScenario(source instanceof ArrayBuffer ? new Uint8Array(source) : source, {
    game,
    encoding,
    sheetFigures,
  }).catch((error: unknown) => {
    throw publicError(createTranslator(language, SHARED_CATALOGUES[language]), error);
  });
  const all = await Promise.all(LANGUAGES.map((each) => translatorFor(file.game, each)));
  const translators: Translators = (wanted = language) =>
    all.find((t) => t.language === wanted) ?? unknownLanguage(wanted);
  return new Scenario(file, translators, seed);
}
