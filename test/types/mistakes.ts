// Each mistake follows the same line without it, so that it is the mistake that doesn't compile.
import { z } from 'zod';
import { command, fields, open, secret } from '../../src/engine/audience.ts';
import { part } from '../../src/engine/sum.ts';
import type { Translate } from '../../src/web/app/language.tsx';
import type { TableInPlay } from '../../src/web/app/table-context.ts';

declare const act: TableInPlay['act'];
declare const t: Translate;

void act({ do: 'edit', who: 'c1' });
// @ts-expect-error: no such command
void act({ do: 'edti', who: 'c1' });

void act({ do: 'end-turn', by: 'c1' });
// @ts-expect-error: no such field
void act({ do: 'end-turn', bye: 'c1' });

t('play.sheet');
// @ts-expect-error: no such message
t('play.shet');

part('tassar/parry', 'part.parried', 1);
// @ts-expect-error: no such rule
part('tassar/pary', 'part.parried', 1);

fields({ position: open(z.number()) });
// @ts-expect-error: a field of the state with no audience
fields({ position: z.number() });

fields({ spot: open(z.array(fields({ x: open(z.number()) })).nullable()) });
fields({ spot: secret(z.array(z.object({ x: z.number() })).nullable()) });
// @ts-expect-error: the same, inside one that players see
fields({ spot: open(z.array(z.object({ x: z.number() })).nullable()) });

command('shout', { words: open(z.string()) });
// @ts-expect-error: a field of a command with no audience
command('shout', { words: z.string() });
