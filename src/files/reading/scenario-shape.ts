import { z } from 'zod';
import { money } from '../../engine/belongings/schema.ts';
import { boardSchema } from '../../engine/board/schema.ts';
import type { Game } from '../../engine/game.ts';
import { lazily } from '../../engine/lazily.ts';
import { LIMITS } from '../../engine/limits.ts';
import {
  characterRef,
  identifier,
  longText,
  namedModifiers,
  shortText,
  whole,
} from '../../engine/schema-parts.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { FILE_LIMITS } from '../limits.ts';
import { mapValues, type Shape, shapeOf } from './shape.ts';
import { vocabularyOf } from './vocabulary.ts';

/** Rises only when a file written today would be misread by the Rollunder before it. */
export const SCENARIO_VERSION = 1;

/** Values in order, for whoever is asked or for each character. */
const given = (values: z.ZodType): z.ZodType => z.union([values, z.record(characterRef, values)]);

function scriptShape(game: Game): Shape {
  const face = whole(1, LIMITS.sides);
  const faces = z.array(z.union([face, z.array(face).max(LIMITS.number)])).max(LIMITS.number);
  const script = z.strictObject({
    dice: z.partialRecord(z.enum(vocabularyOf(game).ids('rolls')), given(faces)),
    choose: z.record(identifier, given(z.array(identifier).max(LIMITS.number))),
    force: z.boolean(),
    waive: z.array(z.string().max(1000)).max(100),
  });
  return shapeOf(script);
}

const withFields = (shape: Shape, fields: Shape['properties']): Shape => ({
  ...shape,
  properties: { ...shape.properties, ...fields },
});

const listShape = (items: Shape, maxItems: number): Shape => ({ type: 'array', items, maxItems });

const objectShape = (properties: Record<string, Shape>, required: readonly string[] = []): Shape => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

/** A picture is known only to the campaign that stores it, so no board or character in a file has one. */
export function withoutPictures(shape: Shape): Shape {
  const { anyOf, items, properties } = shape;
  if (items) return { ...shape, items: withoutPictures(items) };
  if (anyOf) return { ...shape, anyOf: anyOf.map(withoutPictures) };
  if (!properties) return shape;
  const { picture: _picture, photo: _photo, ...rest } = properties;
  return { ...shape, properties: mapValues(rest, withoutPictures) };
}

const rowShapes = (game: Game): Record<string, Shape> => mapValues(game.schemas.tables, shapeOf);

/** Two commands take what depends on another of their fields, which a shape says as a branch for each. */
function branchesFor(game: Game, name: string, shape: Shape): Shape[] {
  if (name === 'set-option')
    return Object.entries(shapeOf(schemasOf(game).options).properties ?? {}).map(([option, value]) =>
      withFields(shape, { option: { enum: [option] }, value }),
    );
  if (name === 'set-table')
    return Object.entries(rowShapes(game)).map(([table, row]) =>
      withFields(shape, { table: { enum: [table] }, rows: listShape(row, LIMITS.rows) }),
    );
  return [withoutPictures(shape)];
}

function commandShapes(game: Game): Readonly<Record<string, Shape[]>> {
  const makers = schemasOf(game).commands.map((command) => {
    const name = (command.shape['do'] as z.ZodType as z.ZodLiteral<string>).value;
    return [name, (): Shape[] => branchesFor(game, name, shapeOf(command))] as const;
  });
  return lazily<Record<string, Shape[]>>(Object.fromEntries(makers));
}

/** Making every shape would be most of a short file's cost, so each waits until it is read. */
function build(game: Game) {
  const { recruit, options } = schemasOf(game);
  const commands = commandShapes(game);
  const script = scriptShape(game);
  const step = (shapes: readonly Shape[]): Shape => ({
    anyOf: shapes.map((command) => withFields(command, script.properties)),
  });
  const cast = (): Shape => listShape(withoutPictures(shapeOf(recruit)), LIMITS.cast);
  const makers = {
    $schema: () => ({ type: 'string' }),
    version: () => shapeOf(z.int().min(1)),
    game: () => ({ enum: [game.id] }),
    name: () => shapeOf(shortText),
    notes: () => shapeOf(longText),
    options: () => ({ ...shapeOf(options), required: [] }),
    tables: () =>
      objectShape(mapValues(rowShapes(game), (row) => listShape({ ...row, required: ['id'] }, LIMITS.rows))),
    removed: () =>
      objectShape(mapValues(game.schemas.tables, () => listShape(shapeOf(identifier), 2 * LIMITS.rows))),
    gentle: () => shapeOf(z.boolean()),
    sheetFigures: () => shapeOf(z.boolean()),
    modifiers: () => shapeOf(namedModifiers),
    clock: () => shapeOf(z.number().min(0)),
    purse: () => shapeOf(money),
    scene: () => shapeOf(game.schemas.scene),
    board: () => withoutPictures(shapeOf(boardSchema)),
    cast,
    archive: cast,
    steps: () => listShape(step(Object.values(commands).flat()), FILE_LIMITS.steps),
  } satisfies Record<string, () => Shape>;
  const parts = lazily<Record<keyof typeof makers, Shape>>(makers);
  const stepThatDoes = (name: string): Shape => step(commands[name] ?? []);
  return { parts, commands, script, stepThatDoes, file: objectShape(parts, ['game', 'cast']) };
}

export type ScenarioShape = {
  readonly file: Shape;
  readonly parts: Readonly<Record<keyof ReturnType<typeof build>['parts'], Shape>>;
  /** The branches of each command, by its name. */
  readonly commands: Readonly<Record<string, readonly Shape[]>>;
  /** The fields that every step may have beside its command's. */
  readonly script: Shape;
  stepThatDoes(this: void, name: string): Shape;
};

const built = new WeakMap<Game, ScenarioShape>();

/** What a scenario file may hold. The reader, the writer, the published schema and the manual all follow it. */
export function scenarioShape(game: Game): ScenarioShape {
  const shape = built.get(game) ?? build(game);
  built.set(game, shape);
  return shape;
}
