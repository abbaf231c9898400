import type { Connection } from '../../table/connection.ts';

/** The openings of a campaign in which an evening was ended. The next evening is offered by a later one. */
export const endedHere = new WeakSet<Connection>();
