/** The oldest browsers that show the stage. The whole build is compiled for them, since it shares its code. */
export const STAGE_BROWSERS = { chrome: 92, safari: 15.4, firefox: 125 } as const;

export const buildTarget = Object.entries(STAGE_BROWSERS).map(([name, version]) => `${name}${version}`);
