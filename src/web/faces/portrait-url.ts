import type { Emblem } from '../../engine/terms.ts';

/** Relative to the page. scripts/portraits/plugin.ts names the folder and fills it. */
export const portraitUrl = (emblem: Emblem): string => `${import.meta.env.PORTRAITS}/${emblem}.svg`;
