import { expect, test } from 'vitest';
import { crowdedExample } from '../../../test/crowd.ts';
import { MISS, onBoard } from '../../../test/tristat-stage.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { seededDie } from '../../engine/random.ts';
import type { Character } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { idleLine } from './idle-line.ts';
import { likeliestOffer, owedOnBoard } from './open-offer.ts';

async function example(id: string) {
  const game = await loadGame(id);
  const die = seededDie('open offer', 1);
  const table = {
    game,
    state: crowdedExample(game, { heroes: 2, crowd: 3, onBoard: true }),
    play: (command: object) =>
      void (table.state = playScripted(game, table.state, command as never, {}, die).state),
    acting: () => table.state.cast.filter((each) => game.rules.acting(table.state).includes(each.id)),
    open: (who: Character) =>
      likeliestOffer(game, table.state, who, game.display.offers(table.state, who))?.id,
  };
  return table;
}

test.each(GAME_IDS)(
  'in %s a check opens by itself in peace, and never for one who has had their turn',
  async (id) => {
    const table = await example(id);
    const { game } = table;
    expect(table.open(table.state.cast[0]!)).toBe('check');
    table.play({ do: 'start-fight' });
    const first = table.acting()[0]!;
    expect(table.open(first)).toBeDefined();
    while (table.acting().some((each) => each.id === first.id))
      table.play({ do: 'end-turn', by: table.acting()[0]!.id });
    expect(table.open(table.state.cast.find((each) => each.id === first.id)!)).not.toBe('check');
    const names = { list: game.rules.acting(table.state).map((who) => ({ who })) };
    expect(idleLine(game, table.state, first, false)).toEqual(say('play.up-now', { names }));

    while (table.acting().length > 0) table.play({ do: 'end-turn', by: table.acting()[0]!.id });
    expect(idleLine(game, table.state, first, true)).toBe('play.round-over');
    expect(idleLine(game, table.state, first, false)).toEqual(
      say('play.waiting-for', { names: 'play.the-gm' }),
    );
    expect(owedOnBoard(game, table.state)).toBeUndefined();
  },
);

test('the blast of a grenade that has missed is open until the GM has placed it', async () => {
  const game = await loadGame('tristat');
  const fight = onBoard({ Aino: { weapons: ['grenade'], at: [0, 0] }, Boris: { at: [20, 10] } });
  fight.attack({ target: undefined, at: [10, 10], dice: { attack: MISS } });
  expect(owedOnBoard(game, fight.state)?.id).toBe('land-miss');
  fight.play({ do: 'blast', weapon: 'grenade', thrower: 'Aino', at: [10, 10], dice: { damage: [1, 1] } });
  expect(owedOnBoard(game, fight.state)).toBeUndefined();
});
