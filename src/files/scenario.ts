import { boardSchema } from '../engine/board/schema.ts';
import { requireWithinLimits } from '../engine/board/size.ts';
import type { Board } from '../engine/board/types.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { namedModifiers } from '../engine/schema-parts.ts';
import type { Recruit, State } from '../engine/state.ts';
import { say, words } from '../engine/text.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { CAMPAIGN_FORMAT, OPENING_BYTES, refuseCampaign } from './campaign/recognise.ts';
import { decode, type Source } from './decode.ts';
import { guessWarning, lostLetters } from './encodings.ts';
import { FILE_LIMITS } from './limits.ts';
import { BadInput, despite, type Place, type Problem, quote, refusedAt, reject } from './problem.ts';
import { readCast } from './reading/cast-reader.ts';
import { check } from './reading/check.ts';
import { fold } from './reading/lexicon.ts';
import { Reader } from './reading/reader.ts';
import { headingsFit, type Roster, settingOf } from './reading/roster.ts';
import { castOfRosters } from './reading/rosters-cast.ts';
import { SCENARIO_VERSION, type ScenarioShape, scenarioShape } from './reading/scenario-shape.ts';
import { type Step, stepOf } from './reading/steps.ts';
import { readTables, type Tables } from './reading/table-changes.ts';
import { findRoster, findTurnedRosters } from './reading/text-rosters.ts';
import { isBlank, itemsOf, mapNode, type MapNode, type Node, treeOf } from './reading/tree.ts';
import { COMMON_WORDS } from './reading/vocabulary.ts';
import { fitsAny, workbookRosters } from './reading/workbook-rosters.ts';
import { yamlTree } from './reading/yaml-tree.ts';
import { additionsTo, additionsWarning } from './sheet-figures.ts';
import { requireKnownVersion } from './version.ts';
import { isWorkbook } from './workbook/recognise.ts';

/** A character file, an encounter, a roster or a scripted fight: one format serves them all. */
export type Scenario = {
  readonly game: Game;
  /** Before the first step. */
  readonly state: State;
  /** The cast as the file has it, where three rats are one entry. */
  readonly recruits: readonly Recruit[];
  /** The clock that their times go by, if the file says. */
  readonly clock: number | undefined;
  /** Whether its figures hold what the tables add, if the file says. */
  readonly sheetFigures: boolean | undefined;
  readonly steps: readonly Step[];
  /** What was left out or guessed, such as a roster's extra columns or its encoding. */
  readonly warnings: readonly Problem[];
  /** A program's own step, read as one of the file's would be. */
  stepOf(step: object): Step;
};

type ScenarioOptions = {
  /** The game's id, for a file that doesn't say. A file that says otherwise is refused. */
  readonly game?: string;
  /** A campaign's tables, to start from in place of the game's own. */
  readonly tables?: Tables;
  /** Of bytes, in place of the one that is detected. */
  readonly encoding?: string;
  /** For a file that doesn't say: its figures are a paper sheet's, with what the tables add already in them. */
  readonly sheetFigures?: boolean;
};

const GAMES = COMMON_WORDS.wordsFor('game', GAME_IDS);
const KEYS = COMMON_WORDS.fields(['game', 'cast', 'version', 'format']);

const whichGame = (place: Place): never =>
  reject(say('problem.which-game', { valid: words(GAME_IDS.join(', ')) }), place);

/** A game's title begins with its id. */
const gameIdOf = (text: string, place: Place): string =>
  GAME_IDS.find((id) => fold(text).startsWith(id)) ?? GAMES.require(text, place).id;

const entryOf = (root: MapNode, key: string): Node | undefined =>
  root.entries.find(([written]) => KEYS.find(written)?.id === key)?.[1];

function gameOf(root: MapNode, wanted: string | undefined): string {
  const node = entryOf(root, 'game');
  if (!node || isBlank(node)) return wanted ?? whichGame({ line: root.line });
  if (node.kind !== 'value') reject('problem.wants-value', node);
  const id = gameIdOf(node.text, node);
  if (wanted !== undefined && id !== wanted)
    reject(say('problem.other-game', { game: quote(id), wanted: quote(wanted) }), { line: node.line });
  return id;
}

type Parts = Partial<Record<keyof ScenarioShape['parts'], Node>>;

function build(game: Game, nodes: Parts, base: Tables, options: ScenarioOptions): Omit<Scenario, 'warnings'> {
  const { parts } = scenarioShape(game);
  const { tables, removed, known } = readTables(game, base, nodes);
  const reader = new Reader(game, known);
  const read = <T>(part: keyof Parts): T | undefined =>
    nodes[part] && (reader.read(parts[part], nodes[part]) as T);

  const state = newState(game, {
    name: read<string>('name'),
    options: read<State['options']>('options'),
    tables,
  });
  state.settings = { ...state.settings, gentle: read<boolean>('gentle') ?? false };
  state.notes = read<string>('notes') ?? '';
  const clock = read<number>('clock');
  state.clock = clock ?? 0;
  if (nodes.purse) state.purse = read<number>('purse');
  if (nodes.modifiers) state.modifiers = reader.parse(namedModifiers, nodes.modifiers);
  if (nodes.board) {
    const board = check(boardSchema, read('board'), nodes.board) as Board;
    refusedAt(nodes.board, undefined, () => requireWithinLimits(board));
    state.board = board;
  }
  const sheetFigures = read<boolean>('sheetFigures');
  const recruits = readCast(game, state, known, nodes, sheetFigures ?? options.sheetFigures ?? false);
  if (nodes.scene)
    state.scene = new Reader(game, known, state.cast).parse(game.schemas.scene, nodes.scene) as object;
  const steps = itemsOf(nodes.steps, FILE_LIMITS.steps).map((node) => stepOf(game, node, removed));
  return {
    game,
    state,
    recruits,
    clock,
    sheetFigures,
    steps,
    stepOf: (step) => stepOf(game, treeOf(step), removed),
  };
}

/** A file may also be just a list of characters, or one character. */
function rootOf(tree: Node): MapNode {
  if (tree.kind === 'value') reject('problem.no-header');
  if (tree.kind === 'list') return mapNode([['cast', tree]], tree);
  const format = entryOf(tree, 'format');
  if (format?.kind === 'value' && format.text === CAMPAIGN_FORMAT) reject('problem.is-a-campaign');
  const entries = tree.entries.filter(([key]) => !/^x-/i.test(key));
  // Only a character has several numbers at the top: the attributes.
  const numbers = entries.filter(([, node]) => node.kind === 'value' && /^\d/.test(node.text));
  if (entryOf(tree, 'cast') || numbers.length < 3) return mapNode(entries, tree);
  const outer = entries.filter(([key]) => ['game', 'version'].includes(KEYS.find(key)?.id ?? ''));
  const character = mapNode(
    entries.filter((entry) => !outer.includes(entry)),
    tree,
  );
  return mapNode([...outer, ['cast', character]], tree);
}

async function fromTree(tree: Node, options: ScenarioOptions): Promise<Scenario> {
  const root = rootOf(tree);
  // A later version may have games and fields that this one doesn't, so the version is looked at first.
  const version = entryOf(root, 'version');
  if (version?.kind === 'value') requireKnownVersion(Number(version.value), SCENARIO_VERSION);
  const game = await loadGame(gameOf(root, options.game));
  const { file, parts } = scenarioShape(game);
  const reader = new Reader(game);
  const fields = reader.fieldsOf(file, root);
  if (version) reader.read(parts.version, version);
  if (!fields.has('cast')) reject(say('problem.missing', { word: words('cast') }), { line: root.line });
  const nodes: Parts = Object.fromEntries([...fields].filter(([, node]) => !isBlank(node)));
  return { ...build(game, nodes, options.tables ?? game.tables, options), warnings: [] };
}

const allGames = (): Promise<Game[]> => Promise.all(GAME_IDS.map(loadGame));

const gamesFitting = async (rosters: readonly Roster[]): Promise<Game[]> =>
  (await allGames()).filter((game) => rosters.some(({ header }) => headingsFit(game, header.cells)));

async function fromRosters(rosters: readonly Roster[], options: ScenarioOptions): Promise<Scenario> {
  const fitting = await gamesFitting(rosters);
  if (fitting.length === 0 && options.game === undefined) reject('problem.no-header');
  const only = fitting.length === 1 ? fitting[0] : undefined;
  const header = rosters[0]?.header ?? {};
  if (only && options.game !== undefined && only.id !== options.game)
    reject(say('problem.other-game', { game: words(only.id), wanted: quote(options.game) }), header);
  const game = options.game === undefined ? (only ?? whichGame(header)) : await loadGame(options.game);
  const setting = settingOf(rosters);
  const nodes: Parts = setting
    ? Object.fromEntries(new Reader(game).fieldsOf(scenarioShape(game).file, setting))
    : {};
  const base = options.tables ?? game.tables;
  const reader = new Reader(game, readTables(game, base, nodes).known);
  const { cast, warnings, problems } = castOfRosters(game, reader, rosters);
  const scenario = despite(problems, () => build(game, { ...nodes, cast }, base, options));
  // A roster is often copied from paper, whose figures need nothing added.
  const isInDoubt = (scenario.sheetFigures ?? options.sheetFigures) === undefined;
  const added = isInDoubt ? additionsTo(game, scenario.state.tables, scenario.recruits) : [];
  return { ...scenario, warnings: [...warnings, ...additionsWarning(added)] };
}

/** A scenario's names and notes can look like a roster's headings, and a roster's notes like this line. */
const CAST_LINE = /^ {0,2}"?cast"?: *(\[|$)/m;

/** How our own YAML and JSON begin. Any name may come before their cast, in a comment, a title or a row. */
const OWN_START = /^(#.*\n|\n)*(\{\n +)?"?version"?: \d+,?\n/;

/** JSON, or a list of characters. */
const LIKE_YAML = /^(\s*[[{]\s*["{]|(#.*\n|\n)*- +\{? *\S+: )/;

async function fromText(text: string, options: ScenarioOptions): Promise<Scenario> {
  refuseCampaign(text);
  const castAt = text.search(CAST_LINE);
  const roster = castAt >= 0 && OWN_START.test(text) ? undefined : findRoster(text);
  const isFirst = roster !== undefined && (castAt < 0 || roster.start < castAt);
  if (isFirst && (await gamesFitting([roster])).length > 0) return fromRosters([roster], options);
  try {
    if (roster && castAt < 0) return await fromRosters([roster], options);
    if (!/:(\s|$)|^\s*[[{]/.test(text)) reject('problem.no-header');
    return await fromTree(yamlTree(text), options);
  } catch (error) {
    // Columns are tried last, since YAML with a field on each line looks much like them.
    if (!(error instanceof BadInput) || castAt >= 0 || LIKE_YAML.test(text)) throw error;
    const turned = findTurnedRosters(text, fitsAny(await allGames()));
    if (turned.length === 0) throw error;
    return fromRosters(turned, options);
  }
}

async function fromWorkbook(bytes: Uint8Array, options: ScenarioOptions): Promise<Scenario> {
  const sheets = await (await import('./workbook/read.ts')).readWorkbook(bytes);
  const { rosters, warnings } = workbookRosters(sheets, await allGames(), options.game);
  const scenario = await fromRosters(rosters, options);
  return { ...scenario, warnings: [...warnings, ...scenario.warnings] };
}

/** Reads YAML, JSON, CSV or a workbook, telling them apart by what they hold, or a program's own object. Throws `BadInput`. */
export async function loadScenario(
  source: Source | object,
  { game, tables, encoding, sheetFigures }: ScenarioOptions = {},
): Promise<Scenario> {
  const options = { tables, sheetFigures, game: game === undefined ? game : gameIdOf(game, {}) };
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) return fromTree(treeOf(source), options);
  refuseCampaign(
    typeof source === 'string' ? source : new TextDecoder().decode(source.subarray(0, OPENING_BYTES)),
  );
  if (typeof source !== 'string' && isWorkbook(source)) return fromWorkbook(source, options);
  const { text, guess } = await decode(source, FILE_LIMITS.bytes, encoding);
  const doubts = [...(guess ? [guessWarning(guess)] : []), ...lostLetters(text)];
  const scenario = await fromText(text, options).catch((error: unknown) => {
    // The wrong encoding may be why a word isn't known.
    throw error instanceof BadInput ? new BadInput([...error.problems, ...doubts]) : error;
  });
  return { ...scenario, warnings: [...doubts, ...scenario.warnings] };
}
