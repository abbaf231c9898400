import '../../../engine/known.ts';

declare module '../../../engine/known.ts' {
  interface KnownCatalogues {
    webAdventuresEditor: typeof import('./wordings.ts').default;
  }
}
