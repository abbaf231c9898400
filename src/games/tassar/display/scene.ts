import { findCharacter } from '../../../engine/cast.ts';
import type { SceneDisplay, TurnSlot } from '../../../engine/display.ts';
import { listOf, nameOf, say } from '../../../engine/text.ts';
import { takesPart } from '../rules/pursuit.ts';
import type { Scene, State } from '../types.ts';

function phaseOf({ current, upcoming, waiting }: Scene, id: string): TurnSlot['phase'] {
  if (id === current) return 'now';
  if (waiting.includes(id)) return 'waiting';
  return upcoming.includes(id) ? 'later' : 'done';
}

export function scene(state: State): SceneDisplay {
  const { round, order, chase } = state.scene;
  if (round === null) return { title: 'scene.free', order: [], notes: [] };
  const waiting = state.cast.filter(
    (each) => state.scene.waiting.includes(each.id) && takesPart(state, each),
  );
  return {
    title: say(chase ? 'scene.chase' : 'scene.fight', { round }),
    order: order.flatMap((id) => {
      const character = findCharacter(state, id);
      if (!character || !takesPart(state, character)) return [];
      return {
        who: [id],
        initiative: character.status.initiative ?? undefined,
        phase: phaseOf(state.scene, id),
      };
    }),
    notes: waiting.length > 0 ? [say('scene.waiting', { names: listOf(waiting.map(nameOf)) })] : [],
  };
}
