import type { GameScreens } from '../index.ts';

export const screens: GameScreens = {};
