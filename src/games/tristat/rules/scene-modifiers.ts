import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { say, words } from '../../../engine/text.ts';
import type { Campaign, CommandOf } from '../types.ts';

const MOST_MODIFIERS = 20;

export function addModifier(
  { scene }: Campaign,
  { name, amount, on }: CommandOf<'add-modifier'>,
  io: Host,
): void {
  const others = scene.modifiers.filter((other) => other.name !== name);
  if (others.length >= MOST_MODIFIERS) refuse(say('refusal.shelf-full', { limit: MOST_MODIFIERS }));
  scene.modifiers = [...others, { name, amount, on }];
  io.record?.({ key: 'event.modifier-added', values: { name: words(name) }, rule: 'tristat/roll' });
}

export function removeModifier({ scene }: Campaign, { name }: CommandOf<'remove-modifier'>, io: Host): void {
  const values = { name: words(name) };
  if (!scene.modifiers.some((other) => other.name === name)) refuse(say('refusal.no-such-modifier', values));
  scene.modifiers = scene.modifiers.filter((other) => other.name !== name);
  io.record?.({ key: 'event.modifier-removed', values, rule: 'tristat/roll' });
}
