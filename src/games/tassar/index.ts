import type { Game } from '../../engine/game.ts';
import type { CharacterId } from '../../engine/state.ts';
import { conceal } from './conceal.ts';
import { content } from './content.ts';
import { display } from './display/index.ts';
import { options } from './options.ts';
import { rules } from './rules.ts';
import { commandSchemas } from './schemas/commands.ts';
import { rowSchemas } from './schemas/rows.ts';
import { sheetSchema } from './schemas/sheet.ts';
import { sceneSchema, statusSchema } from './schemas/state.ts';
import { tables } from './tables.ts';
import type { Command, Tassar } from './types.ts';

/** Whether and how another defends, named modifiers and who is in a chase are the GM's to say. */
function actorOf(command: Command): CharacterId | undefined {
  if (!('by' in command) || command.do === 'start-chase') return undefined;
  if (command.do === 'attack' && (command.defence !== undefined || command.unaware)) return undefined;
  return 'modifiers' in command && command.modifiers?.length ? undefined : command.by;
}

export const tassar: Game<Tassar> = {
  id: 'tassar',
  rules,
  display,
  schemas: {
    sheet: sheetSchema,
    status: statusSchema,
    scene: sceneSchema,
    tables: rowSchemas,
    commands: commandSchemas,
  },
  content,
  tables,
  options,
  gentleByDefault: true,
  messages: {
    en: async () => (await import('./messages/en.ts')).default,
    sv: async () => (await import('./messages/sv.ts')).default,
    fi: async () => (await import('./messages/fi.ts')).default,
  },
  actorOf,
  conceal,
};
