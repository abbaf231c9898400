import { describe, expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { exampleState } from '../../test/open-table.ts';
import { outfitted } from '../../test/outfit.ts';
import { playAt } from '../../test/played-campaign.ts';
import type { Game } from '../engine/game.ts';
import { seededDie } from '../engine/random.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Campaign } from '../table/record.ts';
import { stateAt } from './campaign/moment.ts';
import { translatorFor } from './catalogues.ts';
import { playSteps } from './play.ts';
import { logOf } from './report.ts';
import { writeReproduction } from './reproduce.ts';
import { loadScenario } from './scenario.ts';

const noDie = (): never => {
  throw new Error('The file must give every roll');
};

/** Plays each action from its file alone, expects the same story and outcome as at the table, and counts them. */
async function reproduced(game: Game, campaign: Campaign) {
  const t = await translatorFor(game, 'en');
  const { journal } = campaign;
  for (const entry of journal) {
    const after = stateAt(game, campaign, entry.number);
    const file = await writeReproduction(game, campaign, entry.number, t);
    const { state, log } = playSteps(await loadScenario(file), noDie);
    const essence = ({ cast, scene, clock, tables, options, board, purse }: typeof state) => ({
      cast: cast.map(({ name, sheet, status, at, hidden, underVeil, powers, items, cash }) => ({
        powers,
        items,
        cash,
        name,
        sheet,
        status,
        at,
        hidden,
        underVeil,
      })),
      rest: { scene, clock, tables, options, purse },
      board: board && { ...board, picture: undefined },
    });
    expect(logOf(t, log.at(-1)!), file).toEqual(logOf(t, entry));
    expect(essence(state), file).toEqual(essence(after));
  }
  return journal.length;
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', (game) => {
  test.each(Array.from({ length: FUZZ_ROUNDS }, (_, index) => index + 1))(
    'every action of random play can be reproduced, undone ones too (seed %i)',
    async (seed) => {
      const table = await playAt(game, outfitted(game, exampleState(game), seededDie(seed)), seed);
      await table.playAtRandom(25);
      await table.send({ type: 'undo' });
      await table.send({ type: 'undo' });
      expect(await reproduced(game, await table.campaign())).toBe(25);
    },
  );

  test('so can actions under house rules, among namesakes, and in the archive', async () => {
    const table = await playAt(game);
    const [first, second, third] = table.view().state.cast;
    const { id: option, choices } = game.options[0]!;
    await table.act({ do: 'set-option', option, value: choices[1] });
    await table.act({
      do: 'set-table',
      table: 'weapons',
      rows: [{ id: 'own', name: 'Own' }, ...game.tables['weapons']!.slice(3).toReversed()],
    });
    await table.act({ do: 'edit', who: second!.id, profile: { name: first!.name, notes: 'A secret' } });
    await table.act({ do: 'start-fight' });
    await table.act({ do: 'archive', who: third!.id });
    await table.act({ do: 'restore', who: third!.id });
    await table.playAtRandom(4);
    const campaign = await table.campaign();
    expect(await reproduced(game, campaign)).toBe(10);
    expect(await writeReproduction(game, campaign, 4, await translatorFor(game, 'en'))).not.toContain(
      'A secret',
    );
  });

  test('so can actions on a board with a picture and a veil', async () => {
    const table = await playAt(game);
    const { board } = (await game.content.boards())[0]!;
    const { cast } = table.view().state;
    const foe = cast.findLast(({ side }) => side !== 'heroes')!;
    // prettier-ignore
    const [veils, walls] = [[[[0, 0], [2, 0], [2, 2], [0, 2]]], [[[0, 3], [1.125, 3]]]];
    await table.act({ do: 'set-board', board: { ...board, picture: 'a'.repeat(64) } });
    for (const { id, side } of cast)
      await table.act({
        do: 'place',
        who: id,
        at: board.starts![side === 'heroes' ? side : 'foes'],
        near: true,
      });
    await table.act({ do: 'edit-board', add: { veils, walls }, picture: 'b'.repeat(64) });
    await table.act({ do: 'place', who: foe.id, at: [1, 1] });
    expect(table.view().state.cast.find(({ id }) => id === foe.id)).toMatchObject({ underVeil: true });
    await table.playByTactics(6);
    await table.act({ do: 'edit-board', erase: { veils, walls }, picture: null });
    await table.act({ do: 'set-board', board: null });
    expect(await reproduced(game, await table.campaign())).toBe(cast.length + 11);
  });

  test('so can reinforcements who roll their initiative as they come', async () => {
    const table = await playAt(game);
    const { sheet } = game.content.foes[0]!;
    await table.act({ do: 'start-fight' });
    await table.act({ do: 'add', cast: [{ name: 'Rat', side: 'foes', count: 3, sheet }] });
    const file = await writeReproduction(game, await table.campaign(), 2, await translatorFor(game, 'en'));
    const { log } = playSteps(await loadScenario(file), noDie);
    const rolls = ({ events }: (typeof log)[number]) => events.flatMap(({ roll }) => roll?.faces ?? []);
    expect(rolls(log[0]!)).toHaveLength(3);
    expect(rolls(log[0]!)).toEqual(rolls((await table.campaign()).journal[1]!));
  });

  test('so can a death that the GM softened', async () => {
    const table = await playAt(game);
    await table.act({ do: 'configure', settings: { gentle: true } });
    await table.send({
      type: 'act',
      command: { do: 'damage', who: table.view().state.cast[0]!.id, amount: 500 },
    });
    for (let { pending } = table.view(); pending; { pending } = table.view()) {
      const answers = pending.questions.map((question) => ({
        key: question.key,
        value:
          question.kind === 'roll' ? null : question.options.find(({ id }) => id !== question.suggested)!.id,
      }));
      await table.send({ type: 'answer', answers });
    }
    const campaign = await table.campaign();
    expect(game.rules.vitals(table.view().state, campaign.state.cast[0]!).dead).toBe(false);
    expect(await reproduced(game, campaign)).toBe(2);
  });
});
