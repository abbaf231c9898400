import type { Game } from '../src/engine/game.ts';
import engineMessages from '../src/engine/messages/en.ts';
import { type Reference, rulesOf, type Statement } from '../src/engine/reference.ts';
import { keyFor } from '../src/engine/text.ts';
import { loadGame } from '../src/games/index.ts';
import { createTranslator, type Translator } from '../src/text/translator.ts';
import rulesMessages from '../src/web/rules/messages/en.ts';
import { columnName, type ShownCell, showTable } from '../src/web/rules/tables/cells.ts';
import { tableShapes } from '../src/web/rules/tables/columns.ts';
import { formatted } from './formatted.ts';

export const pagePath = (game: string): string => `docs/${game}.md`;

const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function options(t: Translator, game: Game): string[] {
  const rows = game.options.flatMap(({ id, choices }) =>
    choices.map((choice, index) => [
      index === 0 ? `${t.text(keyFor('option', id))} (\`${id}\`)` : '',
      `\`${choice}\`${index === 0 ? ' (default)' : ''}`,
      t.text(keyFor('option', id, choice, 'explained')),
    ]),
  );
  return [
    '## Options',
    'Set these under Rules → House rules, or under `options` in a scenario file.',
    table(['Option', 'Choice', 'Effect'], rows),
  ];
}

/** The statements with one mark, rule by rule. */
function marked(t: Translator, reference: Reference, source: Statement['source'], heading: string): string[] {
  const lines = rulesOf(reference).flatMap(({ id, title, statements }) => {
    const texts = statements.filter((each) => each.source === source).map(({ text }) => text);
    return texts.length > 0 ? `- **${title}** (\`${id}\`). ${texts.join(' ')}` : [];
  });
  return lines.length > 0 ? [`## ${heading}`, t.text(`rules.mark.${source}`), lines.join('\n')] : [];
}

const figure = ({ text, standIn }: ShownCell): string => (standIn ? `${text}\\*` : text);

function standInTables(t: Translator, game: Game): string[] {
  return tableShapes(game).flatMap((shape) => {
    const { columns, rows } = showTable(t, game.tables, shape);
    const invented = rows.filter(({ row }) => row.source === 'stand-in' || row.standIns?.length);
    if (invented.length === 0) return [];
    const hasNotes = invented.some(({ notes }) => notes.length > 0);
    const head = ['Id', ...columns.map((column) => columnName(t, shape.id, column))];
    const body = invented.map(({ row, cells, notes }) => {
      const rest = hasNotes ? [notes.map(figure).join(', ')] : [];
      return [`\`${row.id}\`${row.source === 'stand-in' ? '\\*' : ''}`, ...cells.map(figure), ...rest];
    });
    const heading = `### ${t.text(keyFor('table', shape.id))} (\`${shape.id}\`)`;
    return [heading, table(hasNotes ? [...head, t.text('rules.table.notes')] : head, body)];
  });
}

/** A game's page of the docs, from the same source as the app's reference. */
export async function gamePage(id: string): Promise<string> {
  const game = await loadGame(id);
  const reference = await game.reference.en();
  const t = createTranslator('en', [engineMessages, rulesMessages, await game.messages.en()], (key) => {
    throw new Error(`Missing message: ${key}`);
  });
  const blocks = [
    `<!-- Made by \`npm run docs\` from src/games/${id}. Edit it there. -->`,
    `# ${reference.title}`,
    reference.about,
    'This page lists what Rollunder adds to the written rules. The app’s Rules screen has every rule in full, in English, Swedish and Finnish.',
    ...options(t, game),
    ...marked(t, reference, 'ruling', 'Rulings'),
    ...marked(t, reference, 'base-game', 'From the base game'),
    ...marked(t, reference, 'weapon-list', 'From the weapon list'),
    ...marked(t, reference, 'stand-in', 'Stand-ins'),
    'These are the rows that hold a stand-in. A star marks each one, or the id if the whole row is ours.',
    ...standInTables(t, game),
  ];
  return formatted(pagePath(id), blocks.join('\n\n'));
}
