import type { SCENERIES } from '../../engine/adventures/terms.ts';

export type Scenery = (typeof SCENERIES)[number];

const ADDRESSES = import.meta.glob<string>('./art/*.svg', { eager: true, query: '?url', import: 'default' });

export const addressOf = (scenery: Scenery): string | undefined => ADDRESSES[`./art/${scenery}.svg`];
