import type { ComponentType } from 'react';
import type { Character, Profile } from '../../engine/state.ts';
import { type GameId, isGameId } from '../../games/index.ts';
import type { Theme } from '../app/use-theme.ts';

/** What a game draws for itself, where its `Display` isn't enough. Each gets the campaign from `useTable`. */
export type GameScreens = {
  /** On the Play screen, under the turn order. */
  readonly Board?: ComponentType;
  /** On the Camp screen, under the party. */
  readonly CampPanel?: ComponentType;
  /** On a character's sheet, beside their health. */
  readonly StatusPanel?: ComponentType<{ readonly character: Character }>;
};

type Look = {
  readonly theme: Theme;
  /** The game's picture on the Home screen. */
  readonly emblems: readonly Pick<Profile, 'emblem' | 'colour'>[];
  screens(): Promise<GameScreens>;
};

const LOOKS: Readonly<Record<GameId, Look>> = {
  tassar: {
    theme: 'storybook',
    emblems: [
      { emblem: 'squirrel', colour: 'orange' },
      { emblem: 'rabbit', colour: 'green' },
      { emblem: 'bird', colour: 'blue' },
      { emblem: 'rat', colour: 'brown' },
    ],
    screens: async () => (await import('./tassar/index.tsx')).screens,
  },
  tristat: {
    theme: 'case-file',
    emblems: [
      { emblem: 'crosshair', colour: 'red' },
      { emblem: 'glasses', colour: 'teal' },
      { emblem: 'car', colour: 'gold' },
      { emblem: 'mask', colour: 'grey' },
    ],
    screens: async () => (await import('./tristat/index.tsx')).screens,
  },
};

export function lookOf(game: string): Look {
  if (!isGameId(game)) throw new RangeError(`There is no game called "${game}"`);
  return LOOKS[game];
}
