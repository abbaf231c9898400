import { expect, test } from 'vitest';
import { smallAdventure } from '../../../../test/adventure.ts';
import { stageFor } from '../../../../test/stage.ts';
import { whereNow } from '../../../engine/adventures/bookmark.ts';
import { loadGame } from '../../../games/index.ts';
import { stepsOf } from './steps.ts';

const game = await loadGame('tassar');
const stage = await stageFor(game);

test('the step that is suggested comes after the last one used, and is never a hazard for nobody', () => {
  const changes = {
    notes: 'They want the Prize. Give them the **Riddle**, and tap **Look out**. The **Prize** comes last.',
    handouts: ['Prize', 'Riddle'].map((name) => ({ id: name, name })),
  };
  const table = stage({ Ada: { ...game.content.templates.average } })
    .play({ do: 'save-adventure', adventure: smallAdventure(game) })
    .play({ do: 'edit-scene', adventure: 'mill', scene: 'ford', changes })
    .play({ do: 'open-adventure', adventure: 'mill' })
    .play({ do: 'start-scene', scene: 'ford' });
  const those = (wanted: string) =>
    stepsOf(table.state, whereNow(table.state)!).flatMap(({ key, standing }) =>
      standing === wanted ? key : [],
    );

  expect(those('next')).toEqual(['handout/Riddle']);
  table.play({ do: 'play-cue', cue: 'look', dice: { check: [1, 2] } });
  expect([those('used'), those('needless'), those('next')]).toEqual([
    ['cue/look'],
    ['cue/thorns'],
    ['cue/scare'],
  ]);
  table.play({ do: 'begin-encounter', opening: 'none' });
  expect(those('next')).toEqual(['handout/Prize']);
  table.play({ do: 'show-handout', handout: 'Prize' });
  expect(those('next')).toEqual(['cue/camp']);
});

test.each([
  [
    [1, 2],
    ['cue/look', 'encounter/'],
  ],
  [[6, 5], []],
])('an encounter and its own check are needless once the foes are talked round', (check, needless) => {
  const ford = smallAdventure(game).scenes[1]!;
  const look = ford.cues![0]!;
  const scene = {
    ...ford,
    cues: [{ ...look, id: 'talk' }, look],
    encounter: { ...ford.encounter!, unless: 'talk' },
  };
  const { state } = stage({ Ada: { ...game.content.templates.average } })
    .play({ do: 'save-adventure', adventure: { id: 'mill', name: 'The mill', scenes: [scene] } })
    .play({ do: 'open-adventure', adventure: 'mill' })
    .play({ do: 'start-scene', scene: 'ford' })
    .play({ do: 'play-cue', cue: 'talk', dice: { check } });
  const steps = stepsOf(state, whereNow(state)!);
  expect(steps.filter(({ standing }) => standing === 'needless').map(({ key }) => key)).toEqual(needless);
});
