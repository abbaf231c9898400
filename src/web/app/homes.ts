import type { Home } from '../../table/connection.ts';
import { findServerHome } from '../live/server-home.ts';
import { browserHome } from '../offline/browser-home.ts';

export type Homes = { readonly server: Home | undefined; readonly browser: Home };

let found: Promise<Homes> | undefined;

export function findHomes(): Promise<Homes> {
  found ??= findServerHome().then((server) => ({ server, browser: browserHome() }));
  return found;
}

export const campaignPath = (home: Home, id: string): string => `/${home.kind}/${id}`;
