// Every catalogue outside the games, so that a key which none of them has doesn't compile.
import './engine/known.ts';

declare module './engine/known.ts' {
  interface KnownCatalogues {
    cliChances: typeof import('./cli/chances/messages/en.ts').default;
    cli: typeof import('./cli/messages/en.ts').default;
    engine: typeof import('./engine/messages/en.ts').default;
    filesCampaign: typeof import('./files/campaign/messages/en.ts').default;
    files: typeof import('./files/messages/en.ts').default;
    games: typeof import('./games/messages/en.ts').default;
    server: typeof import('./server/messages/en.ts').default;
    table: typeof import('./table/messages/en.ts').default;
    textChances: typeof import('./text/chances/messages/en.ts').default;
    webAdventuresEditor: typeof import('./web/adventures/editor/wordings.ts').default;
    webAutoplay: typeof import('./web/autoplay/messages/en.ts').default;
    webBelongings: typeof import('./web/belongings/messages/en.ts').default;
    webBoard: typeof import('./web/board/messages/en.ts').default;
    webBoardEditor: typeof import('./web/board/editor/messages/en.ts').default;
    webCast: typeof import('./web/cast/messages/en.ts').default;
    webCrowds: typeof import('./web/crowds/messages/en.ts').default;
    webFaces: typeof import('./web/faces/messages/en.ts').default;
    webFiles: typeof import('./web/files/messages/en.ts').default;
    webGamesTassarSheet: typeof import('./web/games/tassar/sheet/messages/en.ts').default;
    webGamesTristatSheet: typeof import('./web/games/tristat/sheet/messages/en.ts').default;
    webLab: typeof import('./web/lab/messages/en.ts').default;
    webVerdict: typeof import('./web/lab/verdict/messages/en.ts').default;
    webLive: typeof import('./web/live/messages/en.ts').default;
    web: typeof import('./web/messages/en.ts').default;
    webMorale: typeof import('./web/morale/messages/en.ts').default;
    webOdds: typeof import('./web/odds/messages/en.ts').default;
    webOffline: typeof import('./web/offline/messages/en.ts').default;
    webPeople: typeof import('./web/people/wordings.ts').default;
    webRunning: typeof import('./web/adventures/run/wordings.ts').default;
    webRules: typeof import('./web/rules/messages/en.ts').default;
    webSceneries: typeof import('./web/sceneries/messages/en.ts').default;
    webStage: typeof import('./web/stage/messages/en.ts').default;
    webTray: typeof import('./web/tray/messages/en.ts').default;
  }
}
