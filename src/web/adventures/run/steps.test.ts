import { expect, test } from 'vitest';
import { smallAdventure } from '../../../../test/adventure.ts';
import { stageFor } from '../../../../test/stage.ts';
import { whereNow } from '../../../engine/adventures/bookmark.ts';
import { loadGame } from '../../../games/index.ts';
import { standingChecks, stepsOf } from './steps.ts';

const game = await loadGame('tassar');
const stage = await stageFor(game);

function atTheFord(changes: object = {}) {
  const table = stage({ Ada: { ...game.content.templates.average } })
    .play({ do: 'save-adventure', adventure: smallAdventure(game) })
    .play({ do: 'edit-scene', adventure: 'mill', scene: 'ford', changes: { name: 'The ford', ...changes } })
    .play({ do: 'open-adventure', adventure: 'mill' })
    .play({ do: 'start-scene', scene: 'ford' });
  const here = () => whereNow(table.state)!;
  return Object.assign(table, {
    here,
    those: (wanted: string) =>
      stepsOf(game, table.state, here()).flatMap(({ key, standing }) => (standing === wanted ? key : [])),
  });
}

test('the step that is suggested comes after the last one used, and is never a hazard for nobody', () => {
  const changes = {
    notes: 'They want the Prize. Give them the **Riddle**, and tap **Look out**. The **Prize** comes last.',
    handouts: ['Prize', 'Riddle'].map((name) => ({ id: name, name })),
  };
  const table = atTheFord(changes);
  const { those } = table;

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
  const { cues, encounter } = smallAdventure(game).scenes[1]!;
  const look = cues![0]!;
  const table = atTheFord({
    cues: [{ ...look, id: 'talk' }, look],
    encounter: { ...encounter, unless: 'talk' },
  });
  expect(table.play({ do: 'play-cue', cue: 'talk', dice: { check } }).those('needless')).toEqual(needless);
});

test('nothing is suggested until the fight is over', () => {
  const table = atTheFord().play({ do: 'begin-encounter', dice: { initiative: [1, 2, 3] } });
  expect(table.those('next')).toEqual([]);
  expect(table.play({ do: 'end-fight' }).those('next')).toEqual(['cue/camp']);
});

test('checks for one hero follow into the fight once one has been tried again, and a success stands', () => {
  const { cues, encounter } = smallAdventure(game).scenes[1]!;
  const forOne = ['talk', 'plead'].map((id) => ({ ...cues![0]!, id, for: 'one' }));
  const table = atTheFord({ cues: [...forOne, ...cues!], encounter: { ...encounter, unless: 'talk' } });
  table.play({ do: 'play-cue', cue: 'talk', dice: { check: [1, 2] } });
  expect(standingChecks(table.here())).toEqual([]);
  table.play({ do: 'play-cue', cue: 'talk', again: true, dice: { check: [6, 5] } });
  expect(standingChecks(table.here()).map(({ id }) => id)).toEqual(['talk', 'plead']);
  expect(table.those('needless')).toContain('encounter/');
});
