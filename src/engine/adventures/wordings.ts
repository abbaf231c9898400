import type { Wordings } from '../text.ts';

export default {
  'refusal.no-such-adventure': [
    'That adventure is no longer there.',
    'Det äventyret finns inte längre.',
    'Sitä seikkailua ei enää ole.',
  ],
} satisfies Wordings;
