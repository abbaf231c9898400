import '../../../engine/known.ts';

declare module '../../../engine/known.ts' {
  interface KnownCatalogues {
    webPeople: typeof import('../../people/wordings.ts').default;
    webRunning: typeof import('./wordings.ts').default;
  }
}
