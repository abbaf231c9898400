import { useSyncExternalStore } from 'react';
import type { Profile } from '../../../engine/state.ts';
import { observable } from '../../app/observable.ts';
import { useTable } from '../../app/table-context.ts';

/**
 * Only the fields that were touched. They are laid over the sheet as it is when saved, so a draft doesn't take
 * back what has happened since to the others.
 */
export type Draft = { readonly title: string; readonly profile: Partial<Profile>; readonly sheet: object };

/** By the path of the page that edits it. */
type Drafts = Readonly<Record<string, Draft>>;

const KEY = 'rollunder.v1.drafts';

function stored(): Readonly<Record<string, Drafts>> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Record<string, Drafts>;
  } catch {
    return {};
  }
}

const byCampaign = observable(stored());

function keep(campaign: string, path: string, draft: Draft | undefined): void {
  const { [path]: _old, ...others } = byCampaign.get()[campaign] ?? {};
  byCampaign.set({ ...byCampaign.get(), [campaign]: draft ? { ...others, [path]: draft } : others });
  try {
    sessionStorage.setItem(KEY, JSON.stringify(byCampaign.get()));
  } catch {
    // Without storage a draft still outlives everything but a reload.
  }
}

/** This tab's unsaved edits in the open campaign. They outlive leaving the page and reloading it. */
export function useDrafts(): [Drafts, (path: string, draft: Draft | undefined) => void] {
  const { campaign } = useTable().view;
  const all = useSyncExternalStore(byCampaign.subscribe, byCampaign.get);
  return [all[campaign] ?? {}, (path, draft) => keep(campaign, path, draft)];
}
