// tsconfig.json gives this to Workbox's types in place of its `type-fest`, which turns on `esnext` for the whole project.

export type PackageJson = Record<string, unknown>;

// @ts-expect-error -- If this compiles, some package has let in built-ins that Node 20 and older browsers lack.
export type NewerThanOurTarget = MapConstructor['groupBy'];
