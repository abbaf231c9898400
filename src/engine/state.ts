import type { z } from 'zod';
import type { Order } from './adventures/schema.ts';
import type { ItemRow } from './belongings/types.ts';
import type { ConditionRow, Effect } from './conditions/types.ts';
import type { Power } from './powers/row.ts';
import type { campaignCommandSchemas } from './campaign-command-schemas.ts';
import type { Known } from './known.ts';
import type { namedModifiers, rowFields } from './schema-parts.ts';
import type {
  characterSchema,
  encounterSchema,
  profileSchema,
  recruitSchema,
  settingsSchema,
  stateSchema,
} from './state-schema.ts';
import type { Slot } from './slot.ts';
import { HEROES } from './terms.ts';

export type CharacterId = string;

/** Such as `tassar/parry`: one that has an entry in its game's reference. */
export type RuleId = Known<'rule'>;

export type Row = Readonly<Filled<z.output<z.ZodObject<typeof rowFields>>>>;

/** The types that a game fills in. Code that serves every game uses these defaults. */
export type Shapes = {
  sheet: object;
  status: { conditions?: Effect[]; secretConditions?: Effect[]; powersUsed?: Record<string, number> };
  scene: object;
  options: Readonly<Record<string, string>>;
  tables: Readonly<Record<string, readonly Row[]>> & {
    readonly conditions: readonly ConditionRow[];
    readonly powers: readonly Power[];
    readonly items: readonly ItemRow[];
  };
  command: Known<'command'> | CampaignCommand;
};

type Slots<G extends Shapes> = {
  sheet: G['sheet'];
  someSheet: Partial<G['sheet']>;
  status: G['status'];
  someStatus: Partial<G['status']>;
  scene: G['scene'];
  options: G['options'];
  tables: G['tables'];
  row: Row;
  order: Order;
  recruit: Recruit<G>;
  character: Character<G>;
};

type FilledField<T, G extends Shapes> =
  T extends Slot<infer Name extends keyof Slots<G>>
    ? Slots<G>[Name]
    : T extends readonly [number, number]
      ? T
      : T extends readonly (infer Item)[]
        ? readonly FilledField<Item, G>[]
        : T extends object
          ? Filled<T, G>
          : T;

/** What a schema's output is in one game. Its lists are replaced whole, and so are read-only. */
export type Filled<T, G extends Shapes = Shapes> = { [Name in keyof T]: FilledField<T[Name], G> };

type OutputOf<Builder extends (...parts: never[]) => z.ZodType> = z.output<ReturnType<Builder>>;

export type Profile = Filled<z.output<typeof profileSchema>>;

export type Settings = Readonly<z.output<typeof settingsSchema>>;

/** One of the GM's own modifiers, with the sign that its game uses. */
export type NamedModifier = Readonly<z.output<typeof namedModifiers>[number]>;

export type Health = 'unhurt' | 'hurt' | 'badly-hurt' | 'down' | 'dead';

/** All that a seat knows of the health of a character whose numbers are secret. */
export type Veil = { readonly health?: Health; readonly left?: number; readonly of?: number };

export interface Character<G extends Shapes = Shapes> extends Filled<OutputOf<typeof characterSchema>, G> {
  /** Only in a player's view, where the sheet is a typical one instead of the real one. */
  veil?: Veil;
}

export interface Recruit<G extends Shapes = Shapes> extends Filled<OutputOf<typeof recruitSchema>, G> {}

export interface Encounter<G extends Shapes = Shapes> extends Filled<OutputOf<typeof encounterSchema>, G> {}

export interface State<G extends Shapes = Shapes> extends Filled<OutputOf<typeof stateSchema>, G> {}

export type CampaignCommand = Filled<z.output<ReturnType<typeof campaignCommandSchemas>[number]>>;

export type CampaignCommandOf<Name extends CampaignCommand['do']> = Extract<CampaignCommand, { do: Name }>;

export const isHero = (character: Pick<Profile, 'side'>): boolean => character.side === HEROES;
