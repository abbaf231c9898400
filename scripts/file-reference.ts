// The published JSON Schemas and the manual's lists of fields and steps, made from the shapes that files are read by.
import { point } from '../src/engine/board/schema.ts';
import type { Game } from '../src/engine/game.ts';
import { keyFor } from '../src/engine/text.ts';
import { translatorFor } from '../src/files/catalogues.ts';
import { scenarioShape } from '../src/files/reading/scenario-shape.ts';
import { branchesOf, mapValues, type Shape, shapeOf } from '../src/files/reading/shape.ts';
import { vocabularyOf } from '../src/files/reading/vocabulary.ts';
import type { Translator } from '../src/text/translator.ts';

/** A shape in standard JSON Schema. What recurs is defined once, and a row's id gets examples for editors to offer. */
function standard(
  game: Game,
  t: Translator,
  shape: Shape,
  shared: Map<string, Shape>,
  isRoot = false,
): object {
  const [name] = [...shared].find(([, each]) => JSON.stringify(each) === JSON.stringify(shape)) ?? [];
  if (name && !isRoot) return { $ref: `#/definitions/${name}` };
  const {
    refersTo,
    groups: _groups,
    format: _format,
    anyOf,
    items,
    properties,
    propertyNames,
    additionalProperties,
    ...rest
  } = shape;
  const inner = (each: Shape): object => standard(game, t, each, shared);
  const titled = (each: Shape, field: string): object => {
    const schema = inner(each);
    return t.has(`field.${field}`) && !('$ref' in schema)
      ? { title: t.text(keyFor('field', field)), ...schema }
      : schema;
  };
  const tables = refersTo === undefined || refersTo === 'cast' ? undefined : refersTo.split(' ');
  return {
    ...rest,
    description:
      refersTo === 'cast' ? 'A character’s name' : tables && `The id of a row in ${tables.join(' or ')}`,
    examples: tables?.flatMap((table) => game.tables[table]?.map(({ id }) => id) ?? []),
    anyOf: anyOf?.map(inner),
    items: items && inner(items),
    properties: properties && mapValues(properties, titled),
    propertyNames: propertyNames && inner(propertyNames),
    additionalProperties: additionalProperties && inner(additionalProperties),
  };
}

function referencesIn(shape: Shape | false | undefined): Shape[] {
  if (!shape) return [];
  const { anyOf = [], items, properties = {}, propertyNames, additionalProperties } = shape;
  if (shape.refersTo !== undefined) return 'default' in shape ? [] : [shape];
  return [...anyOf, items, ...Object.values(properties), propertyNames, additionalProperties].flatMap(
    referencesIn,
  );
}

export async function jsonSchemaOf(game: Game): Promise<string> {
  const t = await translatorFor(game, 'en');
  const { file, parts, script } = scenarioShape(game);
  const shared = new Map<string, Shape>([
    ['character', parts.cast.items ?? {}],
    ...Object.entries(script.properties ?? {}).filter(([, shape]) => shape.type !== 'boolean'),
    ['modifiers', parts.modifiers],
    ['board', parts.board],
    ['point', shapeOf(point)],
    ...referencesIn(file).map(
      (shape) => [`${shape.refersTo?.replaceAll(' ', '-')}-reference`, shape] as const,
    ),
  ]);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A Rollunder scenario, encounter or character file for ${t.text(keyFor('game', game.id))}`,
    ...standard(game, t, file, shared),
    definitions: mapValues(Object.fromEntries(shared), (shape) => standard(game, t, shape, shared, true)),
  };
  return JSON.stringify(schema);
}

const code = (word: unknown): string => `\`${String(word)}\``;

/** What a field takes, in a few words. */
function takes(shape: Shape): string {
  const {
    type,
    refersTo,
    minimum,
    maximum = Infinity,
    items,
    properties,
    propertyNames,
    additionalProperties,
  } = shape;
  if (shape.anyOf) return shape.anyOf.map(takes).join(' or ');
  if (shape.enum)
    return shape.enum.length > 12
      ? `${shape.enum.slice(0, 3).map(code).join(', ')}, …`
      : shape.enum.map(code).join(', ');
  if (refersTo) return refersTo === 'cast' ? 'name' : `id in ${refersTo}`;
  if (items) return `[${takes(items)}]`;
  if (properties) return `{ ${Object.keys(properties).join(', ')} }`;
  if (additionalProperties) return `{ ${takes(propertyNames ?? {})}: ${takes(additionalProperties)} }`;
  if (type === 'integer' || type === 'number') return maximum < 1000 ? `${minimum} to ${maximum}` : 'number';
  return { boolean: 'yes/no', null: 'none', string: shape.format ?? 'text' }[String(type)] ?? 'anything';
}

const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const fieldName = (shape: Shape, field: string): string =>
  shape.required?.includes(field) ? `**${code(field)}**` : code(field);

/** In a list of many fields, only a choice of words is spelt out, and only where it has not been `told`. */
function fieldList(shape: Shape, fields: readonly string[], told = new Set<string>()): string {
  const described = fields.map((field) => {
    const inner = shape.properties?.[field] ?? {};
    const choices = branchesOf(inner).flatMap((branch) => branch.enum ?? []);
    const isNew = choices.length > 0 && !told.has(`${field}: ${choices.join()}`);
    told.add(`${field}: ${choices.join()}`);
    return `${fieldName(shape, field)}${isNew ? ` (${choices.join(', ')})` : ''}`;
  });
  return described.join(', ');
}

export function stepList(commands: readonly Shape[]): string {
  const told = new Set<string>();
  const rows = commands.map((shape) => {
    const { do: name, ...fields } = shape.properties ?? {};
    return `- ${code(name?.enum?.[0])}${Object.keys(fields).length > 0 ? ': ' : ''}${fieldList(shape, Object.keys(fields), told)}`;
  });
  return rows.join('\n');
}

export async function gameSection(game: Game, ownCommands: readonly Shape[]): Promise<string> {
  const t = await translatorFor(game, 'en');
  const { parts } = scenarioShape(game);
  const character = parts.cast.items ?? {};
  const { sheet = [], status = [] } = character.groups ?? {};
  const tables = Object.entries(parts.tables.properties ?? {}).map(([name, { items = {} }]) => {
    const columns = Object.keys(items.properties ?? {}).filter(
      (column) => !['id', 'name', 'source', 'standIns'].includes(column),
    );
    const ids = (game.tables[name] ?? []).map(({ id }) => code(id));
    return `- ${code(name)} has the columns ${fieldList(items, columns)}, and the rows ${ids.join(', ') || 'that you add'}.`;
  });
  return [
    `### ${t.text(keyFor('game', game.id))}: ${code(`game: ${game.id}`)}`,
    table(
      ['Sheet field', 'Takes'],
      sheet.map((field) => [fieldName(character, field), takes(character.properties?.[field] ?? {})]),
    ),
    `**Status fields:** ${fieldList(character, status)}.`,
    `**Options**, with the default first: ${fieldList(parts.options, Object.keys(parts.options.properties ?? {}))}.`,
    `**Rolls**, for ${code('dice')}: ${vocabularyOf(game).ids('rolls').map(code).join(', ')}.`,
    '**Steps:**',
    stepList(ownCommands),
    '**Tables:**',
    tables.join('\n'),
  ].join('\n\n');
}
