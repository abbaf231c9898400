import { expect, test } from 'vitest';
import { openTable } from '../../../test/open-table.ts';
import { at, fightOn } from '../../../test/tassar-board.ts';
import { foe, nextRound } from '../../../test/tassar.ts';
import { tassar } from '../../games/tassar/index.ts';
import { insteadOf } from './step.ts';

const ATTACK = { do: 'attack', by: 'A', target: 'C' };

test('someone who has just fled is offered the end of their turn, and not to close in again', async () => {
  const fight = fightOn({
    A: foe({}, { side: 'wolves', at: at(0, 0), overrides: { faintLimit: 200, deathLimit: 300 } }),
    B: foe({}, { at: at(1.5, 0) }),
    C: foe({}, { at: at(28, 0) }),
  });
  const before = await openTable(tassar, fight.state);
  expect(insteadOf(tassar, before.view(), ATTACK)).toMatchObject({ do: 'move', by: 'A' });

  fight.play({ do: 'attack', by: 'A', target: 'B', defence: 'none', dice: { attack: [5, 6] } });
  const { send, view } = await openTable(tassar, nextRound(fight, ['A', 'B', 'C']).state);
  await send({ type: 'act', command: { do: 'flee', by: 'A' } });
  expect(insteadOf(tassar, view(), ATTACK)).toEqual({ do: 'end-turn', by: 'A' });
});
