import type { SceneDisplay, TurnSlot } from '../../../engine/display.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { say, signed, words } from '../../../engine/text.ts';
import type { Campaign, Fight } from '../types.ts';

/** A tie stays together until all of it is done, but whoever waits steps out of it. */
function orderOf({ slots, turns }: Fight): TurnSlot[] {
  const turnOf = (id: CharacterId) => turns.find(({ who }) => who === id);
  return slots.flatMap((slot): TurnSlot[] => {
    const initiative = slot.initiative ?? undefined;
    const waiting = slot.who.filter((id) => turnOf(id)?.waiting);
    const who = slot.who.filter((id) => !waiting.includes(id));
    const phase = !slot.begun ? 'later' : who.some(turnOf) ? 'now' : 'done';
    return [
      ...(who.length > 0 ? [{ who, initiative, phase } as const] : []),
      ...waiting.map((id) => ({ who: [id], initiative, phase: 'waiting' }) as const),
    ];
  });
}

export function scene({ scene: { fight, modifiers } }: Campaign): SceneDisplay {
  return {
    title: fight ? say('scene.fight', { round: fight.round }) : 'scene.calm',
    order: fight ? orderOf(fight) : [],
    notes: modifiers.map(({ name, amount, on }) =>
      say(`scene.modifier.${on}`, { name: words(name), amount: signed(amount) }),
    ),
  };
}
