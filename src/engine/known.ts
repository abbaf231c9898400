// The engine imports no game and no screen, so those tell the compiler here what they have.

/** Each game adds itself in its `types.ts`, with the unions of its `command`s, `message` keys and `rule` ids. */
export interface KnownGames {}

/** The English catalogues outside the games, which `src/catalogues.d.ts` lists. */
export interface KnownCatalogues {}

export type KeysOf<Catalogues> = Catalogues extends unknown ? keyof Catalogues & string : never;

export type Known<What extends keyof KnownGames[keyof KnownGames]> = KnownGames[keyof KnownGames][What];
