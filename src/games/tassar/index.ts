import type { Game } from '../../engine/game.ts';
import { messagesOf } from '../../engine/text.ts';
import { additions } from './additions.ts';
import { armoury } from './armoury.ts';
import { disguise, withKnownInitiative } from './conceal.ts';
import { content } from './content.ts';
import { display } from './display/index.ts';
import { endings } from './endings.ts';
import { topics } from './messages/index.ts';
import { options } from './options.ts';
import { rules } from './rules.ts';
import { termsOfRetry } from './rules/skill-checks.ts';
import { commandSchemas } from './schemas/commands.ts';
import { rowSchemas } from './schemas/rows.ts';
import { sheetSchema } from './schemas/sheet.ts';
import { sceneSchema, statusSchema } from './schemas/state.ts';
import { staging } from './staging.ts';
import { tables } from './tables.ts';
import type { Tassar } from './types.ts';

export const tassar: Game<Tassar> = {
  id: 'tassar',
  rules,
  display,
  endings,
  schemas: {
    sheet: sheetSchema,
    status: statusSchema,
    scene: sceneSchema,
    tables: rowSchemas,
    commands: commandSchemas,
    cued: ['group-check', 'damage', 'fall', 'poison', 'swim', 'add-condition', 'camp', 'pass-time'],
  },
  content,
  armoury,
  staging,
  tables,
  additions,
  options,
  gentleByDefault: true,
  messages: messagesOf(topics),
  reference: {
    en: async () => (await import('./reference/en.ts')).default,
    sv: async () => (await import('./reference/sv.ts')).default,
    fi: async () => (await import('./reference/fi.ts')).default,
  },
  disguise,
  withKnownInitiative,
  ruled: termsOfRetry,
};
