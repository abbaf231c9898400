import type { Game } from '../../engine/game.ts';
import { actorOf, conceal } from './conceal.ts';
import { content } from './content.ts';
import { display } from './display/index.ts';
import { options } from './options.ts';
import { rules } from './rules.ts';
import { commands } from './schemas/commands.ts';
import { scene } from './schemas/scene.ts';
import { sheet } from './schemas/sheet.ts';
import { status } from './schemas/status.ts';
import { tables } from './schemas/tables.ts';
import { TABLES } from './tables.ts';
import type { TriStat } from './types.ts';

export const tristat: Game<TriStat> = {
  id: 'tristat',
  rules,
  display,
  schemas: { sheet, status, scene, tables, commands },
  content,
  tables: TABLES,
  options,
  gentleByDefault: false,
  messages: {
    en: async () => (await import('./messages/en.ts')).default,
    sv: async () => (await import('./messages/sv.ts')).default,
    fi: async () => (await import('./messages/fi.ts')).default,
  },
  actorOf,
  conceal,
};
