import type { Adventure, AdventureScene } from '../../../engine/adventures/types.ts';
import { slugOf } from '../../cast/paths.ts';

export const adventurePath = ({ id }: Pick<Adventure, 'id'>): string => `/cast/adventure/${slugOf(id)}`;

export const scenePath = (adventure: Pick<Adventure, 'id'>, { id }: Pick<AdventureScene, 'id'>): string =>
  `${adventurePath(adventure)}/scene/${slugOf(id)}`;

export const bookletPath = (adventure: Pick<Adventure, 'id'>): string =>
  `${adventurePath(adventure)}/booklet`;

/** A draft goes by the path of the page that it is written on. */
export const writtenForm = (path: string): string => `adventure${path}`;
