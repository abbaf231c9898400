import type { z } from 'zod';
import type { KeysOf } from '../../engine/known.ts';
import type { RuleIdsOf } from '../../engine/reference.ts';
import type { Character as AnyCharacter, State as AnyState } from '../../engine/state.ts';
import type { topics } from './messages/index.ts';
import type { Options } from './options.ts';
import type reference from './reference/en.ts';
import type { commandSchemas } from './schemas/commands.ts';
import type { rowSchemas } from './schemas/rows.ts';
import type { sheetSchema } from './schemas/sheet.ts';
import type { sceneSchema, statusSchema } from './schemas/state.ts';

export type Sheet = z.output<typeof sheetSchema>;
export type Status = z.output<typeof statusSchema>;
export type Scene = z.output<typeof sceneSchema>;
export type Chase = NonNullable<Scene['chase']>;
export type Runner = Chase['runners'][number];

export type RowOf<Table extends keyof typeof rowSchemas> = z.output<(typeof rowSchemas)[Table]>;
export type Tables = { readonly [Table in keyof typeof rowSchemas]: readonly RowOf<Table>[] };
export type Weapon = RowOf<'weapons'>;

export type Command = z.output<(typeof commandSchemas)[number]>;
export type CommandOf<Name extends Command['do']> = Extract<Command, { do: Name }>;

export type Tassar = {
  sheet: Sheet;
  status: Status;
  scene: Scene;
  options: Options;
  tables: Tables;
  command: Command;
};

export type State = AnyState<Tassar>;
export type Character = AnyCharacter<Tassar>;

declare module '../../engine/known.ts' {
  interface KnownGames {
    tassar: { command: Command; message: KeysOf<(typeof topics)[number]>; rule: RuleIdsOf<typeof reference> };
  }
}
