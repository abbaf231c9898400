import type { Profile, Recruit } from '../../../engine/state.ts';

/** Release 1 kept the touched fields of each sheet in the tab, by campaign and page. An update reloads that tab. */
const KEY = 'rollunder.v1.drafts';

type OldDrafts = Record<string, Record<string, { profile: Partial<Profile>; sheet: object }> | undefined>;

/** The changes that release 1 had unsaved on this page. They are given once. */
export function takeOldDraft(campaign: string, path: string, sheet: object): Partial<Recruit> | undefined {
  try {
    const all = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as OldDrafts;
    const { [path]: old, ...others } = all[campaign] ?? {};
    if (old) sessionStorage.setItem(KEY, JSON.stringify({ ...all, [campaign]: others }));
    return old && { ...old.profile, sheet: { ...sheet, ...old.sheet } };
  } catch {
    return undefined;
  }
}
