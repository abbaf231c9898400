import type { z } from 'zod';
import { audienceOf, type Fields, namedAs } from './audience.ts';
import type { FilledForm } from './fill-form.ts';
import type { Game } from './game.ts';
import type { Command } from './perform.ts';
import { schemasOf } from './schemas.ts';
import type { CharacterId } from './state.ts';

export const schemaOfCommand = (game: Game, name: string): Fields | undefined =>
  schemasOf(game).commands.find(({ shape }) => (shape['do'] as z.ZodType as z.ZodLiteral).value === name);

/** Whether only the GM may set this field of this command. */
const isGmsField = (game: Game, command: string, field: string): boolean =>
  audienceOf(schemaOfCommand(game, command)?.shape[field])?.sets === 'gm';

/** Whom a command is about: who does it, or to whom the GM does it. */
export function subjectsOf(game: Game, command: Command): CharacterId[] {
  const schema = schemaOfCommand(game, command.do);
  return schema ? namedAs('subject', schema, command) : [];
}

const isSaid = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;

/** Those whose player may give this command. There are none if it says anything that is the GM's to say. */
export function actorsOf(game: Game, command: Command): CharacterId[] {
  const oversteps = Object.entries(command).some(
    ([field, value]) => isSaid(value) && isGmsField(game, command.do, field),
  );
  return oversteps ? [] : subjectsOf(game, command);
}

/** A form without what is the GM's to say, neither as a control nor in the command. */
export function playersForm(game: Game, { fields, command }: FilledForm): FilledForm {
  const isTheirs = (field: string): boolean => !isGmsField(game, command.do, field);
  return {
    fields: fields.filter(({ name, sets = name }) => isTheirs(sets)),
    command: Object.fromEntries(Object.entries(command).filter(([field]) => isTheirs(field))) as Command,
  };
}
