export const TARGETS = ['self', 'one', 'several', 'area'] as const;
export type Targets = (typeof TARGETS)[number];
