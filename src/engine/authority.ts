import type { z } from 'zod';
import { audienceOf, type Fields, namedAs, wrappedBy } from './audience.ts';
import { isPlaced, surveyOf } from './board/survey.ts';
import { findCharacter } from './cast.ts';
import type { FilledForm } from './fill-form.ts';
import type { Game } from './game.ts';
import type { Command } from './perform.ts';
import { same } from './same.ts';
import { schemasOf } from './schemas.ts';
import type { CharacterId, State } from './state.ts';

export const schemaOfCommand = (game: Game, name: string): Fields | undefined =>
  schemasOf(game).commands.find(({ shape }) => (shape['do'] as z.ZodType as z.ZodLiteral).value === name);

/** board/optional: whether there is a board, and both the actor and any target are on it. */
function isOnBoard(game: Game, state: State, command: Command): boolean {
  const ends = [
    ...subjectsOf(game, command),
    ...('target' in command && command.target ? [command.target] : []),
  ];
  return (
    surveyOf(game.rules.board, state) !== undefined && ends.every((id) => isPlaced(findCharacter(state, id)))
  );
}

/** Whether a player may set this field of a profile or of a sheet. */
export function isPlayersField(field: z.ZodType | undefined, { settings }: Pick<State, 'settings'>): boolean {
  const sets = audienceOf(field)?.sets;
  return sets === 'player' || (sets === 'keeper' && settings.ownSheets === true);
}

/** Whether only the GM may set this field of this command. */
function isGmsField(game: Game, state: State, command: Command, name: string): boolean {
  const field = schemaOfCommand(game, command.do)?.shape[name];
  if (!field) return false;
  switch (audienceOf(field)?.sets) {
    case 'board':
      return isOnBoard(game, state, command);
    case 'fields': {
      const { shape } = (wrappedBy(field) ?? field) as z.ZodObject;
      const inside = Object.keys((command as Record<string, unknown>)[name] ?? {});
      return inside.some((each) => !isPlayersField(shape[each], state));
    }
    default:
      return !isPlayersField(field, state);
  }
}

/** Whom a command is about: who does it, or to whom the GM does it. */
export function subjectsOf(game: Game, command: Command): CharacterId[] {
  const schema = schemaOfCommand(game, command.do);
  return schema ? namedAs('subject', schema, command) : [];
}

/** An empty list says nothing, except where it would stand in for the one that the board measures. */
function isSaid(game: Game, command: Command, field: string, value: unknown): boolean {
  if (audienceOf(schemaOfCommand(game, command.do)?.shape[field])?.sets === 'board')
    return value !== undefined;
  return Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
}

/** Whether a player may say this: it isn't the GM's to say, or the GM has said it already. */
const maySay = (game: Game, state: State, command: Command, [field, value]: [string, unknown]): boolean =>
  !isGmsField(game, state, command, field) ||
  (value !== undefined && same(value, game.ruled?.(state, command)?.[field]));

/** Those whose player may give this command. There are none if it says anything that is the GM's to say. */
export function actorsOf(game: Game, state: State, command: Command): CharacterId[] {
  const oversteps = Object.entries(command).some(
    (entry) => isSaid(game, command, ...entry) && !maySay(game, state, command, entry),
  );
  return oversteps ? [] : subjectsOf(game, command);
}

/** A form without what is the GM's to say, neither as a control nor in the command. */
export function playersForm(game: Game, state: State, { fields, command }: FilledForm): FilledForm {
  const said = Object.entries(command).filter((entry) => maySay(game, state, command, entry));
  return {
    fields: fields.filter(({ name, sets = name }) => !isGmsField(game, state, command, sets)),
    command: Object.fromEntries(said) as Command,
  };
}
