import type { GameScreens } from '../kit.ts';
import { ChaseBoard, chaseOnStage } from './chase-board.tsx';
import { plainWords } from './plain-words.ts';

export const screens: GameScreens = {
  ScenePanel: ChaseBoard,
  scenery: 'meadow',
  plainWords,
  chase: chaseOnStage,
};
