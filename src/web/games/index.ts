import type { EmblemGroup } from '../../engine/emblems.ts';
import type { Profile } from '../../engine/state.ts';
import { type GameId, isGameId } from '../../games/index.ts';
import type { Theme } from '../app/use-theme.ts';
import type { Scenery } from '../sceneries/address.ts';
import type { GameScreens } from './kit.ts';

type Look = {
  readonly theme: Theme;
  /** The game's picture on the Home screen. */
  readonly emblems: readonly Pick<Profile, 'emblem' | 'colour'>[];
  /** The portraits that its picker offers first. */
  readonly portraits: readonly EmblemGroup[];
  /** What is known of its ready adventure before that is fetched. */
  readonly adventure: { readonly id: string; readonly scenery: Scenery };
  screens(): Promise<GameScreens>;
  /** A `SheetKit` of the game's own sheet. */
  sheets(): Promise<object>;
};

const LOOKS: Readonly<Record<GameId, Look>> = {
  tassar: {
    theme: 'storybook',
    emblems: [
      { emblem: 'squirrel', colour: 'green' },
      { emblem: 'mouse', colour: 'gold' },
      { emblem: 'hedgehog', colour: 'blue' },
      { emblem: 'rat-captain', colour: 'red' },
    ],
    portraits: ['woodland', 'beasts'],
    adventure: { id: 'sock-robbery', scenery: 'village' },
    screens: async () => (await import('./tassar/index.tsx')).screens,
    sheets: async () => (await import('./tassar/sheet/index.ts')).kit,
  },
  tristat: {
    theme: 'case-file',
    emblems: [
      { emblem: 'detective-woman', colour: 'red' },
      { emblem: 'mechanic', colour: 'teal' },
      { emblem: 'enforcer', colour: 'gold' },
      { emblem: 'shrieker', colour: 'violet' },
    ],
    portraits: ['people', 'crooks', 'monsters'],
    adventure: { id: 'cows-come-home', scenery: 'bog' },
    screens: async () => (await import('./tristat/index.tsx')).screens,
    sheets: async () => (await import('./tristat/sheet/index.ts')).kit,
  },
};

export function lookOf(game: string): Look {
  if (!isGameId(game)) throw new RangeError(`There is no game called "${game}"`);
  return LOOKS[game];
}
