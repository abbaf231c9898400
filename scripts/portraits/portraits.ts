import { EMBLEMS, EMBLEM_GROUPS } from '../../src/engine/emblems.ts';
import { fluent } from './fluent.ts';

function drawing(id: string): string {
  try {
    return fluent(id);
  } catch {
    return fluent(EMBLEM_GROUPS.woodland.some((each) => each === id) ? 'mouse-face' : 'person');
  }
}

export const portraitFiles = (): Map<string, string> =>
  new Map(
    EMBLEMS.map((id) => [
      `${id}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="-4 -4 40 40">${drawing(id)}</svg>`,
    ]),
  );
