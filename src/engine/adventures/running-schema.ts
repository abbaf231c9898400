import { z } from 'zod';
import { command, secret } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import { characterRef, characterRefs, identifier, whole } from '../schema-parts.ts';
import { personSchema } from './schema.ts';
import { OPENINGS } from './terms.ts';

const id = secret(identifier);
const maybeId = secret(identifier.optional());
const flag = secret(z.boolean().optional());

/** With `scene`, it lapses if the group goes on while its dice are awaited. `again` is for one that has been used. */
const prepared = { scene: maybeId, again: flag };

/** The commands that run an adventure. Prepared things are named by their ids in the scene where the group is. */
export const runningCommands = [
  /** `afresh` forgets where the group has been in it, and takes back its handouts. */
  command('open-adventure', { adventure: id, afresh: flag }),
  command('close-adventure', {}),
  command('start-scene', { scene: id }),

  command('show-text', {}),
  command('show-person', { person: id }),
  command('show-handout', { handout: id }),
  /** One of the people who are here, or one of the handouts that players have. */
  command('spotlight', { person: maybeId, handout: maybeId }),
  command('put-away', {}),

  /** With no id, it is someone new. */
  command('save-person', { person: secret(personSchema.partial({ id: true })) }),
  command('send-away', { person: id }),
  command('take-handout', { handout: id }),

  command('begin-encounter', {
    ...prepared,
    /** In place of the prepared one. With `none`, the foes only come. */
    opening: secret(z.enum([...OPENINGS, 'none']).optional()),
    /** In place of the prepared numbers, line for line. */
    counts: secret(z.array(whole(0, LIMITS.cast)).max(LIMITS.cast).optional()),
  }),
  /** `who` goes before the cue's own `for`. */
  command('play-cue', { ...prepared, cue: id, who: secret(characterRefs.min(1).optional()) }),
  /** The things go `to` one hero, and the money is shared. */
  command('hand-out-loot', { to: secret(characterRef.optional()) }),
] as const;
