import type { Emblem } from '../../src/engine/emblems.ts';
import { BEASTS } from './beasts.ts';
import { CROOKS } from './crooks.ts';
import { FOREST_FOLK } from './forest-folk.ts';
import { MONSTERS } from './monsters.ts';
import type { Drawing } from './pen.ts';
import { PEOPLE } from './people.ts';
import { SIGNS } from './signs.ts';

const PORTRAITS: Readonly<Record<Emblem, Drawing>> = {
  ...FOREST_FOLK,
  ...BEASTS,
  ...PEOPLE,
  ...CROOKS,
  ...MONSTERS,
  ...SIGNS,
};

/** Each file's text, by its name. */
export const portraitFiles = (): Map<string, string> =>
  new Map(
    Object.entries(PORTRAITS).map(([id, drawing]) => [
      `${id}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 32 32">${drawing}</svg>`,
    ]),
  );
