import type { z } from 'zod';
import type { KeysOf } from '../../engine/known.ts';
import type { RuleIdsOf } from '../../engine/reference.ts';
import type { Character, State } from '../../engine/state.ts';
import type { topics } from './messages/index.ts';
import type { Options } from './options.ts';
import type reference from './reference/en.ts';
import type { commands } from './schemas/commands.ts';
import type { scene } from './schemas/scene.ts';
import type { sheet } from './schemas/sheet.ts';
import type { status } from './schemas/status.ts';
import type { tables } from './schemas/tables.ts';

export type Sheet = z.output<typeof sheet>;

export type Status = z.output<typeof status>;
export type Wound = Status['wounds'][number];

type Scene = z.output<typeof scene>;
export type Hold = Scene['holds'][number];
export type Miss = NonNullable<Scene['misses']>[number];
export type Fight = NonNullable<Scene['fight']>;
export type Turn = Fight['turns'][number];
export type Footing = NonNullable<Turn['footing']>;
export type Tie = NonNullable<Fight['tie']>;
export type Tied = Tie['members'][number];
export type Guard = Tied['guard'];
export type Move = NonNullable<Turn['moved']>;

export type Tables = { readonly [Name in keyof typeof tables]: readonly z.output<(typeof tables)[Name]>[] };
export type Weapon = Tables['weapons'][number];
export type Stat = Tables['skills'][number]['stat'];

export type Command = z.output<(typeof commands)[number]>;
export type CommandOf<Name extends Command['do']> = Extract<Command, { do: Name }>;
export type Defence = NonNullable<CommandOf<'attack'>['defence']>;

export type TriStat = {
  sheet: Sheet;
  status: Status;
  scene: Scene;
  options: Options;
  tables: Tables;
  command: Command;
};

export type Campaign = State<TriStat>;
export type Fighter = Character<TriStat>;

declare module '../../engine/known.ts' {
  interface KnownGames {
    tristat: {
      command: Command;
      message: KeysOf<(typeof topics)[number]>;
      rule: RuleIdsOf<typeof reference>;
    };
  }
}
