import type { GameScreens } from '../kit.ts';
import { ChaseBoard } from './chase-board.tsx';

export const screens: GameScreens = { ScenePanel: ChaseBoard };
