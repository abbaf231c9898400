import { expect, test } from 'vitest';
import { smallAdventure } from '../../../test/adventure.ts';
import { stageFor } from '../../../test/stage.ts';
import { playScripted } from '../../engine/hosts/script-host.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { nextOffer } from './next-offer.ts';

test.each(GAME_IDS)(
  'in an adventure of %s, a fight is offered only while both sides have somebody standing',
  async (id) => {
    const game = await loadGame(id);
    const table = (await stageFor(game))({ Ada: { ...game.content.templates.average } });
    const offered = () => nextOffer(game, table.state)?.id;
    table.play({ do: 'save-adventure', adventure: smallAdventure(game) });
    expect(offered()).toBe('start-fight');
    table.play({ do: 'open-adventure', adventure: 'mill' }).play({ do: 'start-scene', scene: 'road' });
    expect(offered()).toBeUndefined();
    table.play({ do: 'begin-encounter', opening: 'none' });
    expect(offered()).toBe('start-fight');
    for (const who of ['third', 'Ada']) {
      const { state } = playScripted(game, table.state, { do: 'set-status', who, dead: true }, {});
      expect(nextOffer(game, state)).toBeUndefined();
    }
  },
);
