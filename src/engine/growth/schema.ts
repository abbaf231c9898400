import { command, open } from '../audience.ts';
import { characterRefs, whole } from '../schema-parts.ts';

export const awardCommand = command('award-experience', {
  party: open(characterRefs.optional()),
  points: open(whole(1, 99).optional()),
});
