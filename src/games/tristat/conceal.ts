import { findCharacter } from '../../engine/cast.ts';
import type { CharacterId } from '../../engine/state.ts';
import { content } from './content.ts';
import { visibleLayers } from './rules/armour.ts';
import { freshStatus, isBelowZero, isDead, isIncapacitated, isShocked } from './rules/status.ts';
import { forgetTheGone } from './rules/tidy.ts';
import { inHand, isArmed } from './rules/weapons.ts';
import { addWound } from './rules/wounds.ts';
import { statsOf } from './stats.ts';
import type { Campaign, Command, Fighter } from './types.ts';

/** The fields in which the GM, or the defender, has the word. */
const NOT_THE_ACTORS = new Set([
  'defence',
  'unseen',
  'modifiers',
  'defenceModifiers',
  'holderModifiers',
  'sheltered',
  'countsAs',
  'friend',
]);

const isSaid = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;

export function actorOf(command: Command): CharacterId | undefined {
  const oversteps = Object.entries(command).some(
    ([field, value]) => NOT_THE_ACTORS.has(field) && isSaid(value),
  );
  return 'by' in command && !oversteps ? command.by : undefined;
}

/** Keeps what anyone can see. That a clock is running shows, but not how long it has left. */
function disguise(state: Campaign, who: Fighter): void {
  const { offHand, prone, tended, knockedOut, combat } = who.status;
  const { stance, aimAt, fumbled, subdued, inMeleeWith, defences, shaky, shakyNext } = combat;
  const hand = inHand(state, who).id;
  const fresh = freshStatus();
  const belowZero = isBelowZero(state, who);
  const armour = visibleLayers(state, who).map(({ value, partial }) => ({ value, partial }));
  who.status = {
    ...fresh,
    hand,
    offHand,
    prone,
    tended,
    dead: isDead(state, who),
    knockedOut: Math.min(1, knockedOut),
    shockRounds: Number(isShocked(who)),
    incapacitated: isIncapacitated(who),
    combat: { ...fresh.combat, stance, aimAt, fumbled, subdued, inMeleeWith, defences, shaky, shakyNext },
  };
  who.sheet = { ...content.templates.average, weapons: [hand, offHand].filter(isArmed), armour };
  if (belowZero) addWound(who.status, statsOf(state, who).maxHp + 1, 1);
}

export function conceal(state: Campaign): void {
  forgetTheGone(state);
  for (const who of state.cast) if (who.veil) disguise(state, who);
  for (const slot of state.scene.fight?.slots ?? [])
    if (slot.who.every((id) => findCharacter(state, id)?.veil)) slot.initiative = null;
}
