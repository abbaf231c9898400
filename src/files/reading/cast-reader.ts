import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { enlist } from '../../engine/recruit.ts';
import { schemasOf } from '../../engine/schemas.ts';
import type { Character, Recruit, State } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { namesIn } from '../../text/translator.ts';
import { attempt, BadInput, quote, readAll, refusedAt, reject } from '../problem.ts';
import { fromSheetFigures } from '../sheet-figures.ts';
import { requireStandingRoom, settle } from './positions.ts';
import { type Known, Reader } from './reader.ts';
import { focusedOn, shapeOf } from './shape.ts';
import { itemsOf, listNode, mapNode, type MapNode, type Node, valueNode } from './tree.ts';

/** The cast may also be a map from names to the rest of each character. */
function entriesOf(node: Node | undefined): readonly Node[] {
  const byName = node?.kind === 'map' && node.entries.every(([, value]) => value.kind === 'map');
  if (!byName) return itemsOf(node, LIMITS.cast);
  const named = node.entries.map(([name, rest]) =>
    mapNode([['name', valueNode(name, rest)], ...(rest.kind === 'map' ? rest.entries : [])], rest),
  );
  return itemsOf(listNode(named, node), LIMITS.cast);
}

const asFields = (node: Node): MapNode => (node.kind === 'map' ? node : reject('problem.wants-fields', node));

function seat(
  game: Game,
  state: State,
  recruit: Recruit,
  node: Node,
  company: readonly Recruit[],
): Character[] {
  const { id, count = 1, name } = recruit;
  if (id !== undefined && state.cast.some((character) => character.id === id))
    reject(say('problem.repeated', { word: quote(id) }), node);
  const joined = refusedAt(node, namesIn(state.cast), () => enlist(game.rules, state, recruit, company));
  // One who has an id is being put back exactly, and is not numbered on from their namesakes.
  if (id !== undefined && count === 1) for (const character of joined) character.name = name;
  return joined;
}

/** Fills the state's cast and archive, and gives the cast as the file has it, with its counts. */
export function readCast(
  game: Game,
  state: State,
  tables: Known['tables'],
  nodes: { readonly cast?: Node; readonly archive?: Node },
  sheetFigures: boolean,
): Recruit[] {
  const schema = schemasOf(game).recruit;
  const shape = shapeOf(schema);
  const cast = entriesOf(nodes.cast);
  const all = [...cast, ...entriesOf(nodes.archive)];

  // Characters refer to each other, so a first look finds out who there is. What is wrong is told by the second.
  const early = new Reader(game, tables);
  const outline = focusedOn(shape, ['name', 'id', 'count']);
  const outlines = all.flatMap((node) => {
    const found = attempt(() => early.read(outline, asFields(node)) as Recruit);
    return found instanceof BadInput ? [] : { node, ...found };
  });
  // New ids begin past those that the file gives.
  state.nextId = 1 + Math.max(0, ...outlines.map(({ id = '' }) => Number(/^c(\d{1,9})$/.exec(id)?.[1] ?? 0)));
  const rehearsal: State = { ...state, cast: [] };
  for (const { node, name, id, count } of outlines)
    seat(game, rehearsal, { name, id, count, sheet: game.content.templates.average }, node, outlines);

  const reader = new Reader(game, tables, rehearsal.cast);
  const recruits = readAll(all, (node) => {
    const fields = asFields(node);
    const { at, ...unplaced } = reader.parse(schema, fields);
    // The archive is off the board.
    const recruit = at && cast.includes(node) ? { ...unplaced, at } : unplaced;
    if ('at' in recruit)
      requireStandingRoom(state, recruit.at, reader.fieldsOf(shape, fields).get('at') ?? node);
    return { node, recruit: sheetFigures ? fromSheetFigures(game, state.tables, recruit, node) : recruit };
  });
  const seated = recruits.map(({ node, recruit }) => seat(game, state, recruit, node, outlines));
  state.cast = seated.slice(0, cast.length).flat();
  state.archive = seated.slice(cast.length).flat();
  const newcomers = seated.filter((_, index) => recruits[index]?.recruit.id === undefined);
  settle(game, state, newcomers);
  return recruits.slice(0, cast.length).map(({ recruit }) => recruit);
}
