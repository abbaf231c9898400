import type { Game } from '../../engine/game.ts';
import { messagesOf } from '../../engine/text.ts';
import { armoury } from './armoury.ts';
import { disguise, disguiseScene, withKnownInitiative } from './conceal.ts';
import { content } from './content.ts';
import { display } from './display/index.ts';
import { endings } from './endings.ts';
import { topics } from './messages/index.ts';
import { options } from './options.ts';
import { rules } from './rules.ts';
import { commands } from './schemas/commands.ts';
import { scene } from './schemas/scene.ts';
import { sheet } from './schemas/sheet.ts';
import { status } from './schemas/status.ts';
import { staging } from './staging.ts';
import { tables } from './schemas/tables.ts';
import { TABLES } from './tables.ts';
import type { TriStat } from './types.ts';

export const tristat: Game<TriStat> = {
  id: 'tristat',
  rules,
  display,
  endings,
  schemas: {
    sheet,
    status,
    scene,
    tables,
    commands,
    cued: ['group-check', 'damage', 'fall', 'collision', 'add-condition', 'pass-time'],
  },
  content,
  armoury,
  staging,
  tables: TABLES,
  options,
  gentleByDefault: false,
  messages: messagesOf(topics),
  reference: {
    en: async () => (await import('./reference/en.ts')).default,
    sv: async () => (await import('./reference/sv.ts')).default,
    fi: async () => (await import('./reference/fi.ts')).default,
  },
  disguise,
  disguiseScene,
  withKnownInitiative,
};
