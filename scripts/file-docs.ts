// Writes schemas/*.json and the generated end of docs/files-and-cli.md. A test checks that they are current.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { schemasOf } from '../src/engine/schemas.ts';
import { withoutPictures } from '../src/files/reading/scenario-shape.ts';
import { shapeOf } from '../src/files/reading/shape.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { gameSection, jsonSchemaOf, stepList } from './file-reference.ts';
import { formatted } from './formatted.ts';

const MANUAL = 'docs/files-and-cli.md';
const MARK = '<!-- The rest of this page is written by `npm run docs`. -->';

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Each generated file's path in the project, with what it should hold. */
export async function generatedFiles(): Promise<[path: string, text: string][]> {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const sections = await Promise.all(
    games.map((game) => gameSection(game, game.schemas.commands.map(shapeOf))),
  );
  const everyGames = games
    .slice(0, 1)
    .flatMap((game) => schemasOf(game).commands.filter((each) => !game.schemas.commands.includes(each)));
  // Which options and tables there are is each game's own.
  const shared = stepList(everyGames.map(shapeOf).map(withoutPictures)).replaceAll(
    /(`(?:option|table)`\*\*) \(.*?\)/g,
    '$1',
  );
  const [written] = (await readFile(inProject(MANUAL), 'utf8')).split(MARK);
  const manual = [`${written}${MARK}`, '### Steps in every game', shared, ...sections].join('\n\n');
  const schemas = await Promise.all(
    games.map(async (game) => [`schemas/${game.id}.schema.json`, await jsonSchemaOf(game)] as const),
  );
  return Promise.all(
    [[MANUAL, manual] as const, ...schemas].map(async ([path, text]) => [path, await formatted(path, text)]),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await mkdir(inProject('schemas'), { recursive: true });
  for (const [path, text] of await generatedFiles()) await writeFile(inProject(path), text);
}
