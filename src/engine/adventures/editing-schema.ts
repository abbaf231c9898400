// oxlint-disable typescript/explicit-module-boundary-types -- `CampaignCommand` is inferred from what this returns
import { z } from 'zod';
import { command, secret } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import { identifier, shortText, whole } from '../schema-parts.ts';
import { type AdventureParts, adventureSceneSchema, adventureSchema } from './schema.ts';

/** A part that is left out stays as it is, whoever else has changed it, and `null` takes it away. */
function changesTo<Shape extends Record<string, z.ZodType>>({ shape }: { readonly shape: Shape }) {
  const parts = Object.entries(shape).map(([name, part]) => [name, part.nullable().optional()]);
  return z.strictObject({
    ...(Object.fromEntries(parts) as { [Name in keyof Shape]: z.ZodOptional<z.ZodNullable<Shape[Name]>> }),
    name: shortText.optional(),
  });
}

/** The commands that write adventures. `adventure` and `scene` are ids, but for the two that bring a whole one. */
export function editingCommands(parts: AdventureParts) {
  const [adventure, scene] = [adventureSchema(parts), adventureSceneSchema(parts)];
  const id = secret(identifier);
  return [
    command('save-adventure', { adventure: secret(adventure) }),
    command('forget-adventure', { adventure: id }),
    command('edit-adventure', {
      adventure: id,
      changes: secret(changesTo(adventure.omit({ id: true, name: true, scenes: true }))),
    }),
    command('save-scene', { adventure: id, scene: secret(scene) }),
    command('edit-scene', {
      adventure: id,
      scene: id,
      changes: secret(changesTo(scene.omit({ id: true, name: true }))),
    }),
    /** The first place is 1. */
    command('move-scene', { adventure: id, scene: id, place: secret(whole(1, LIMITS.scenes)) }),
    /** The copy, with this id and name, comes right after it. */
    command('copy-scene', { adventure: id, scene: id, id, name: secret(shortText) }),
    command('forget-scene', { adventure: id, scene: id }),
  ] as const;
}
