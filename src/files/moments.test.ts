import { expect, test } from 'vitest';
import { newState } from '../engine/new-state.ts';
import { loadGame } from '../games/index.ts';
import { readCharacters } from './characters/read.ts';
import { writeCharacters } from './characters/write.ts';

const DAY = 24 * 60;
const game = await loadGame('tassar');
const campaignAt = (clock: number) => ({ ...newState(game), clock });

const hurtAt = (clock: number) => ({
  wounds: 12,
  unconscious: true,
  wakesAt: clock + 9,
  restedMinutes: 30,
  injuries: [
    { part: 'head', healsAt: clock + 7 * DAY },
    { part: 'body', healsAt: null },
  ],
});

const cast = [{ name: 'Vide', sheet: game.content.templates.average, status: hurtAt(70 * DAY) }];

test.each(['yaml', 'json', 'csv'] as const)(
  'seven days left are seven days in any campaign, in %s',
  async (format) => {
    const file = await writeCharacters(game, campaignAt(70 * DAY), { format, cast, language: 'sv' });
    for (const clock of [0, 70 * DAY, 400 * DAY]) {
      const read = await readCharacters(game, campaignAt(clock), file);
      expect(newState(game, { cast: read.cast }).cast[0]!.status).toMatchObject(hurtAt(clock));
      expect(read.warnings).toEqual([]);
    }
  },
);

test.each([
  [70 * DAY, 77 * DAY],
  [0, 77 * DAY],
  [400 * DAY, 400 * DAY],
])(
  'a file without a clock, as release 1 wrote them, goes by the campaign’s at %i and says so',
  async (clock, healsAt) => {
    const file = `version: 1
game: tassar
cast:
  - { name: Vide, strength: 5, speed: 5, knowledge: 5, toughness: 5, injuries: [{ part: head, healsAt: 110880 }] }`;
    expect(await readCharacters(game, campaignAt(clock), file)).toMatchObject({
      cast: [{ status: { injuries: [{ healsAt }] } }],
      warnings: [{ reason: { key: 'problem.no-clock' } }],
    });
  },
);
