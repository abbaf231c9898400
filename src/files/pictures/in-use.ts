import type { Still } from '../campaign/still.ts';

/**
 * Those of these pictures that a campaign names anywhere, so also those that an undo or a redo would bring back. Its
 * patches have no schema and may be of any version, so this looks for the ids in its text.
 */
export async function inUse(campaign: Still, pictures: readonly string[]): Promise<Set<string>> {
  const unseen = new Set(pictures);
  const search = (value: unknown): void => {
    for (const [id] of JSON.stringify(value ?? null).matchAll(/(?<=")[\da-f]{64}(?=")/g)) unseen.delete(id);
  };
  if (unseen.size > 0) search(campaign.record);
  if (unseen.size > 0)
    for await (const batch of campaign.journal()) {
      search([...batch.values()]);
      if (unseen.size === 0) break;
    }
  return new Set(pictures.filter((id) => !unseen.has(id)));
}
