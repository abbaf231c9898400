import { copyFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { caughtUp, randomRequest, viewOf } from '../../../test/live/client.ts';
import { guest, testServer } from '../../../test/live/evening.ts';
import { scratchFolder } from '../../../test/live/scratch.ts';
import { seededDie } from '../../engine/random.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { loadGame } from '../../games/index.ts';
import { FORMAT_VERSION } from '../../table/record.ts';
import { databasePath } from './paths.ts';
import { TABLE_STEPS } from './schema.ts';

const FOLDER = 'test/fixtures/sqlite';
const fixtures = readdirSync(FOLDER);

test('today’s format has a fixture (npm run record-format makes one)', () => {
  expect(fixtures).toContain(`tables-${TABLE_STEPS.length}-campaigns-${FORMAT_VERSION}.sqlite`);
});

describe.each(fixtures)('%s', (name) => {
  test.each(['tassar', 'tristat'])(
    'opens in the middle of an attack in %s, plays on, and undoes to its start',
    async (id) => {
      const game = await loadGame(id);
      const data = scratchFolder();
      copyFileSync(`${FOLDER}/${name}`, databasePath(data));
      const { url } = await testServer({ data });
      const player = await guest(url, { token: `seat-${id}` });
      const gm = await guest(url, { campaign: viewOf(player).campaign });
      const { state, pending, recent } = viewOf(gm);
      expect(schemasOf(game).state.parse(state)).toEqual(state);
      expect(pending?.action?.command.do).toBe('attack');
      expect(viewOf(player).pending?.questions.map(({ key }) => key)).toEqual(
        pending?.questions.map(({ key }) => key),
      );

      const die = seededDie(1);
      const entries = Object.keys(recent).length + 3;
      while (!viewOf(gm).recent[entries])
        expect(await gm.send(randomRequest(game, viewOf(gm), die))).toEqual({ ok: true });
      for (let left = entries; left > 0; left--)
        expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
      const view = viewOf(await caughtUp(player));
      expect([view.recent, game.rules.round(viewOf(gm).state)]).toEqual([{}, null]);
    },
  );
});
