export const STATS = ['body', 'mind', 'soul'] as const;

/** The most that a sheet holds. */
export const HIGHEST = { stat: 12, level: 20, specialisations: 20 } as const;
