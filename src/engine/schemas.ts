import { z } from 'zod';
import type { Game } from './game.ts';
import { LIMITS } from './limits.ts';
import type { Command } from './perform.ts';
import {
  characterRef,
  characterRefs,
  identifier,
  longText,
  namedModifiers,
  shortText,
  whole,
} from './schema-parts.ts';
import { COLOURS, EMBLEMS, type Recruit, type Row, type State, TACTICS } from './state.ts';

export const profileSchema = z.strictObject({
  name: shortText,
  side: shortText,
  emblem: z.enum(EMBLEMS),
  colour: z.enum(COLOURS),
  notes: longText,
  hidden: z.boolean(),
  rolls: z.enum(['app', 'hand']),
  tactics: z.enum(TACTICS),
  asked: z.boolean(),
});

const settingsSchema = z.strictObject({
  gentle: z.boolean(),
  odds: z.boolean(),
  foeHealth: z.enum(['numbers', 'words', 'nothing']),
});

/** Everything from outside passes one of these before a rule sees it. */
export type Schemas = {
  readonly recruit: z.ZodType<Recruit>;
  readonly options: z.ZodObject;
  readonly tables: z.ZodObject;
  /** Every command, the game's own and the campaign's. */
  readonly commands: readonly z.ZodObject[];
  readonly command: z.ZodType<Command>;
  readonly state: z.ZodType<State>;
};

const hasUniqueIds = (items: readonly Pick<Row, 'id'>[]): boolean =>
  new Set(items.map(({ id }) => id)).size === items.length;

function tablesSchema(game: Game): z.ZodObject<Record<string, z.ZodType>> {
  const entries = Object.entries(game.schemas.tables).map(([table, row]) => {
    const isNamed = ({ id, name }: Row): boolean =>
      name !== undefined || (game.tables[table] ?? []).some((original) => original.id === id);
    const rows = z
      .array(
        (row as z.ZodType as z.ZodType<Row>).transform((each) =>
          isNamed(each) ? each : { ...each, name: each.id },
        ),
      )
      .max(LIMITS.rows)
      .refine(hasUniqueIds, 'problem.repeated-id');
    return [table, rows] as const;
  });
  return z.strictObject(Object.fromEntries(entries));
}

function build(game: Game): Schemas {
  const { sheet, status, scene } = game.schemas;
  const recruit = profileSchema.partial().extend({
    name: shortText,
    id: identifier.optional(),
    count: whole(1, LIMITS.cast).optional(),
    sheet,
    status: status.partial().optional(),
  });
  const recruits = z.array(recruit).min(1).max(LIMITS.cast);
  const encounter = z.strictObject({ name: shortText, cast: recruits });
  const character = profileSchema.extend({ id: identifier, sheet, status });
  const options = z.strictObject(
    Object.fromEntries(game.options.map(({ id, choices }) => [id, z.enum(choices)])),
  );
  const tables = tablesSchema(game);
  const setTable = z
    .strictObject({
      do: z.literal('set-table'),
      table: z.enum(Object.keys(tables.shape)),
      rows: z.array(z.unknown()).optional(),
    })
    .check((context) => {
      const { table, rows } = context.value;
      const parsed = rows && tables.shape[table]?.safeParse(rows);
      if (parsed?.success) context.value.rows = parsed.data as unknown[];
      for (const issue of parsed?.error?.issues ?? []) {
        context.issues.push({ ...issue, input: rows, path: ['rows', ...issue.path] } as z.core.$ZodRawIssue);
      }
    });
  const commands = [
    z.strictObject({ do: z.literal('add'), cast: recruits }),
    z.strictObject({
      do: z.literal('edit'),
      who: characterRef,
      profile: profileSchema.partial().optional(),
      sheet: sheet.optional(),
    }),
    z.strictObject({
      do: z.literal('set-rolls'),
      who: characterRefs.min(1),
      rolls: profileSchema.shape.rolls,
    }),
    z.strictObject({ do: z.literal('remove'), who: characterRefs.min(1) }),
    z.strictObject({ do: z.literal('archive'), who: characterRef }),
    z.strictObject({ do: z.literal('restore'), who: characterRef }),
    z.strictObject({
      do: z.literal('set-option'),
      option: z.enum(Object.keys(options.shape)),
      value: identifier,
    }),
    setTable,
    z.strictObject({
      do: z.literal('configure'),
      name: shortText.optional(),
      notes: longText.optional(),
      settings: settingsSchema.partial().optional(),
      modifiers: namedModifiers.optional(),
    }),
    z.strictObject({ do: z.literal('save-foe'), foe: recruit }),
    z.strictObject({ do: z.literal('forget-foe'), name: shortText }),
    z.strictObject({ do: z.literal('save-encounter'), encounter }),
    z.strictObject({ do: z.literal('forget-encounter'), name: shortText }),
    z.strictObject({ do: z.literal('note'), text: longText.min(1) }),
    ...game.schemas.commands,
  ] as const;
  const state = z.strictObject({
    game: z.literal(game.id),
    name: z.string().max(LIMITS.name),
    notes: longText,
    settings: settingsSchema,
    options,
    tables,
    modifiers: namedModifiers,
    bestiary: z.array(recruit).max(LIMITS.shelf),
    encounters: z.array(encounter).max(LIMITS.shelf),
    archive: z.array(character).max(LIMITS.shelf),
    cast: z.array(character).max(LIMITS.cast).refine(hasUniqueIds, 'problem.repeated-id'),
    nextId: z.int().min(1),
    clock: z.number().min(0),
    scene,
  });
  return {
    recruit,
    options,
    tables,
    commands,
    command: z.discriminatedUnion('do', commands) as z.ZodType as z.ZodType<Command>,
    state: state as z.ZodType as z.ZodType<State>,
  };
}

const built = new WeakMap<Game, Schemas>();

export function schemasOf(game: Game): Schemas {
  const schemas = built.get(game) ?? build(game);
  built.set(game, schemas);
  return schemas;
}
