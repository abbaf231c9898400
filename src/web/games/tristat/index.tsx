import './tristat.css';
import type { GameScreens } from '../kit.ts';
import { Holds } from './holds.tsx';
import { plainWords } from './plain-words.ts';
import { RecoveryPanel } from './recovery-panel.tsx';
import { StatusPanel } from './wound-queue.tsx';

export const screens: GameScreens = {
  ScenePanel: Holds,
  CampPanel: RecoveryPanel,
  StatusPanel,
  scenery: 'street',
  plainWords,
};
