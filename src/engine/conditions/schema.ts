import { z } from 'zod';
import { command, type Field, fields, open, secret, subject, veiled } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import {
  characterRef,
  characterRefs,
  diceExpression,
  rowFields,
  rowRef,
  shortText,
  whole,
} from '../schema-parts.ts';
import { MARKS, PHASES } from './terms.ts';

const flag = z.boolean().default(false);

/** With the sign that the game uses for that kind of roll. */
const modifier = whole(-20, 20).default(0);

/** How long a condition lasts. With neither, it lasts until it is removed. */
export const lasting = {
  rounds: whole(1, LIMITS.rounds).optional(),
  minutes: whole(1, LIMITS.hours * 60).optional(),
};

/** What a condition is like, in the table or made up on the spot. */
const traits = {
  mark: z.enum(MARKS).default('star'),
  attacks: modifier,
  defences: modifier,
  checks: modifier,
  initiative: modifier,
  noAction: flag,
  noMove: flag,
  noDefence: flag,
  /** Each round. */
  harm: diceExpression.optional(),
  healing: diceExpression.optional(),
  protection: whole(0, 999).default(0),
};

export const conditionRow = z.strictObject({ ...rowFields, ...traits, ...lasting });

type Opened<Shape> = { [Name in keyof Shape]: Shape[Name] & Field };

// A table's row has no audiences, but what is in a status must.
const openTraits = Object.fromEntries(
  Object.entries(traits).map(([name, trait]) => [name, open(trait)]),
) as unknown as Opened<typeof traits>;

export const madeUp = fields({ name: open(shortText), ...openTraits });

/** A row of the table, or one that is in no table. */
const which = { condition: open(rowRef('conditions').optional()), madeUp: open(madeUp.optional()) };

const namesOne = (named: { condition?: unknown; madeUp?: unknown }): boolean =>
  (named.condition === undefined) !== (named.madeUp === undefined);

/** A condition on someone. */
export const effect = fields({
  ...which,
  /** Those left. */
  rounds: veiled(lasting.rounds),
  until: veiled(z.number().min(0).meta({ format: 'moment' }).optional()),
  /** In spite of its row, which a file that says nothing would go by. */
  untilRemoved: veiled(z.boolean().optional()),
  phase: open(z.enum(PHASES).optional()),
}).refine(namesOne, 'problem.which-condition');

const effects = z.array(effect).max(LIMITS.conditions).optional();

/** For every game's status. The secret ones have a list of their own, so that nothing in the open one depends on them. */
export const conditionFields = { conditions: open(effects), secretConditions: secret(effects) };

const who = subject(characterRef);

/** With none of these, a new one lasts as its row says, and an old one as it did. */
const howLong = {
  rounds: veiled(lasting.rounds),
  minutes: veiled(lasting.minutes),
  untilRemoved: veiled(z.boolean().optional()),
};

/** One that they have: a row, or the name of a made-up one. `secret` picks one, if they have it both ways. */
const borne = {
  condition: which.condition,
  name: open(shortText.optional()),
  secret: secret(z.boolean().optional()),
};

export const conditionCommands = [
  command('add-condition', {
    who: subject(characterRefs.min(1)),
    ...which,
    ...howLong,
    secret: borne.secret,
  }),
  command('remove-condition', { who, ...borne }),
  command('change-condition', { who, ...borne, ...howLong, reveal: open(z.boolean().optional()) }),
  command('pass-round', {}),
] as const;
