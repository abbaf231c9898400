import { z } from 'zod';
import { command, fields, open, secret, subject } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import { characterRefs, shortText } from '../schema-parts.ts';
import { CAUSES } from './terms.ts';

const side = fields({
  side: secret(shortText),
  /** Those who were lost and have since left the cast, and whether a leader was among them. */
  cleared: secret(z.int().min(0)),
  leaderCleared: secret(z.boolean()),
  /** What the GM has already been asked about. */
  answered: secret(z.array(z.enum(CAUSES)).max(CAUSES.length)),
});

/** What a fight remembers beyond how its cast stands. There is one only while the switch is on. */
export const moraleRecord = fields({
  /** Those who were out before they could take part, and so are no loss. */
  uncounted: secret(characterRefs),
  sides: secret(z.array(side).max(LIMITS.shelf)),
});

const who = subject(characterRefs);

export const moraleCommands = [
  command('morale', { side: open(shortText) }),
  command('run-away', { who }),
  command('give-up', { who }),
  command('rejoin', { who }),
] as const;
