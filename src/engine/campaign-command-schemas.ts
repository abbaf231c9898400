// oxlint-disable typescript/explicit-module-boundary-types -- `CampaignCommand` is inferred from what this returns
import { z } from 'zod';
import { editingCommands } from './adventures/editing-schema.ts';
import { runningCommands } from './adventures/running-schema.ts';
import type { AdventureParts } from './adventures/schema.ts';
import { actor, byField, command, declared, open, secret, someOf, subject } from './audience.ts';
import { belongingsCommands } from './belongings/schema.ts';
import { backdrop, boardSchema, point, someThings } from './board/schema.ts';
import { eveningCommands } from './endings/schema.ts';
import { pictureRef } from './pictures.ts';
import {
  characterRef,
  characterRefs,
  identifier,
  longText,
  namedModifiers,
  shortText,
} from './schema-parts.ts';
import { slot } from './slot.ts';
import { encounterSchema, profileSchema, recruitsSchema, settingsSchema } from './state-schema.ts';

/** A photo of `null` takes the photo away. */
const profileChanges = profileSchema.partial().extend({ photo: declared(pictureRef.nullable().optional()) });

type Parts = AdventureParts & {
  readonly sheet: z.ZodObject;
  readonly options: z.ZodObject;
  readonly tables: z.ZodObject<Record<string, z.ZodType>>;
};

/** Which schema the rows must fit depends on the table named beside them. */
const setTable = (tables: Parts['tables']) =>
  command('set-table', {
    table: open(z.enum(Object.keys(tables.shape))),
    rows: secret(z.array(slot('row', z.unknown())).optional()),
    /** What the table adds to sheets may change, but the figures on them stay. */
    keepFigures: open(z.boolean().optional()),
  }).check((context) => {
    const { table, rows } = context.value;
    const parsed = rows && tables.shape[table]?.safeParse(rows);
    if (parsed?.success) context.value.rows = parsed.data as typeof rows;
    for (const issue of parsed?.error?.issues ?? []) {
      context.issues.push({ ...issue, input: rows, path: ['rows', ...issue.path] } as z.core.$ZodRawIssue);
    }
  });

const who = subject(characterRef);

/** The commands that are the same in every game: they edit the campaign instead of playing it. */
export const campaignCommandSchemas = ({ sheet, recruit, order, options, tables }: Parts) =>
  [
    command('add', { cast: secret(recruitsSchema(recruit)) }),
    command('edit', {
      who: actor(characterRef),
      profile: byField(profileChanges.optional()),
      sheet: open(slot('sheet', sheet).optional()),
      /** Some fields of the sheet. The others stay as they are, whoever else has changed them. */
      changes: byField(slot('someSheet', someOf(sheet)).optional()),
    }),
    command('set-rolls', { who: actor(characterRefs.min(1)), rolls: profileSchema.shape.rolls }),
    command('remove', { who: subject(characterRefs.min(1)) }),
    command('archive', { who }),
    command('restore', { who }),
    command('set-option', { option: open(z.enum(Object.keys(options.shape))), value: open(identifier) }),
    setTable(tables),
    command('configure', {
      name: open(shortText.optional()),
      notes: secret(longText.optional()),
      settings: open(settingsSchema.partial().optional()),
      modifiers: secret(namedModifiers.optional()),
    }),
    command('save-foe', { foe: secret(slot('recruit', recruit)) }),
    command('forget-foe', { name: secret(shortText) }),
    command('save-encounter', { encounter: secret(encounterSchema(recruit)) }),
    command('forget-encounter', { name: secret(shortText) }),
    ...editingCommands({ recruit, order }),
    ...runningCommands,
    command('set-board', { board: secret(boardSchema.nullable()) }),
    command('edit-board', {
      erase: secret(someThings.optional()),
      add: secret(someThings.optional()),
      /** Multiplies every length and position, after the other changes. */
      scale: open(z.number().min(0.001).max(1000).optional()),
      width: open(backdrop.width.optional()),
      height: open(backdrop.height.optional()),
      ground: open(backdrop.ground.nullable().optional()),
      grid: open(backdrop.grid.nullable().optional()),
      picture: open(backdrop.picture.nullable().optional()),
    }),
    /** `near` takes the nearest spot with room. */
    command('place', { who, at: open(point.nullable()), near: open(z.boolean().optional()) }),
    /** Each goes to their side's start. */
    command('deploy', { who: subject(characterRefs.min(1)) }),
    command('roll-dice', { by: actor(characterRef.optional()), formula: declared(shortText) }),
    ...belongingsCommands,
    ...eveningCommands,
    command('note', { text: open(longText.min(1)) }),
  ] as const;
