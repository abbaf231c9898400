import type { GameScreens } from '../index.ts';
import { ChaseBoard } from './chase-board.tsx';

export const screens: GameScreens = { Board: ChaseBoard };
