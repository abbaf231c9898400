export const TARGETS = ['self', 'one', 'several', 'area'] as const;
export type Targets = (typeof TARGETS)[number];

/** power/cost: the shortest rest that brings uses back. */
export const REST_MINUTES = 60;

/** In units, for an area whose row gives none. */
export const USUAL_RADIUS = 3;
