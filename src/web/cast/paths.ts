import type { CharacterId } from '../../engine/state.ts';

export const SHELVES = ['table', 'bestiary', 'encounters', 'adventures', 'archive'] as const;
export type Shelf = (typeof SHELVES)[number];

// A lone segment is a character's id, so all else has two.
export const shelfPath = (shelf: Shelf): string => (shelf === 'table' ? '/cast' : `/cast/list/${shelf}`);

export const characterPath = (id: CharacterId): string => `/cast/${encodeURIComponent(id)}`;

/** The router has decoded a segment as far as `decodeURI` goes. */
export const isSegmentOf = (segment: string, id: CharacterId): boolean =>
  segment === decodeURI(encodeURIComponent(id));

/** Bestiary entries are known by their names, which may hold any character. */
export const slugOf = (name: string): string =>
  name.replaceAll(/[^a-z\d]/gi, (sign) => `_${sign.charCodeAt(0)}_`);

export const entryPath = (name: string): string => `/cast/bestiary/own/${slugOf(name)}`;

export const readyPath = (id: string): string => `/cast/bestiary/ready/${id}`;
