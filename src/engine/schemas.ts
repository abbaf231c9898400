import { z } from 'zod';
import { adventureSchema, orderSchema } from './adventures/schema.ts';
import type { Adventure } from './adventures/types.ts';
import type { Fields } from './audience.ts';
import { campaignCommandSchemas } from './campaign-command-schemas.ts';
import type { Game } from './game.ts';
import { lazily } from './lazily.ts';
import { LIMITS } from './limits.ts';
import type { Command } from './perform.ts';
import { hasUniqueIds } from './schema-parts.ts';
import { characterSchema, recruitSchema, stateSchema } from './state-schema.ts';
import type { Recruit, Row, State } from './state.ts';

/** Everything from outside passes one of these before a rule sees it. */
export type Schemas = {
  readonly recruit: z.ZodType<Recruit>;
  readonly character: z.ZodType;
  readonly options: z.ZodObject;
  readonly tables: z.ZodObject;
  /** Every command, the game's own and the campaign's. */
  readonly commands: readonly Fields[];
  readonly command: z.ZodType<Command>;
  readonly adventure: z.ZodType<Adventure>;
  readonly state: z.ZodType<State> & Pick<Fields, 'shape'>;
};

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
  const recruit = recruitSchema(game.schemas);
  const character = characterSchema(game.schemas);
  const options = z.strictObject(
    Object.fromEntries(game.options.map(({ id, choices }) => [id, z.enum(choices)])),
  );
  const tables = tablesSchema(game);
  const order = orderSchema(game.schemas.commands, game.schemas.cued);
  const commands = [
    ...campaignCommandSchemas({ sheet, recruit, order, options, tables }),
    ...game.schemas.commands,
  ] as const;
  // The slots in their inferred types are filled now. A scenario file needs neither a state's nor an adventure's.
  const onDemand = lazily<Pick<Schemas, 'command' | 'adventure' | 'state'>>({
    command: () => z.discriminatedUnion('do', commands) as z.ZodType as z.ZodType<Command>,
    adventure: () => adventureSchema({ recruit, order }) as z.ZodType as z.ZodType<Adventure>,
    state: () =>
      stateSchema(game.id, {
        options,
        tables,
        recruit,
        order,
        character,
        scene,
        status,
      }) as z.ZodType as Schemas['state'],
  });
  // A spread would read, and so make, them all.
  return Object.assign(onDemand, {
    recruit: recruit as z.ZodType as z.ZodType<Recruit>,
    character,
    options,
    tables,
    commands,
  });
}

const built = new WeakMap<Game, Schemas>();

export function schemasOf(game: Game): Schemas {
  const schemas = built.get(game) ?? build(game);
  built.set(game, schemas);
  return schemas;
}
