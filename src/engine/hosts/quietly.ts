import type { Host } from '../host.ts';

/** A host that keeps its lines to itself, for steps that a line of their own would only clutter. */
export const quietly = (io: Host): Host => Object.create(io, { record: { value: undefined } }) as Host;
