import { playCue } from './cues.ts';
import { beginEncounter } from './encounter.ts';
import { handOutLoot } from './loot.ts';
import { closeAdventure, openAdventure, startScene } from './scenes.ts';
import { showingHandlers } from './showing.ts';

export const runningHandlers = {
  'open-adventure': openAdventure,
  'close-adventure': closeAdventure,
  'start-scene': startScene,
  ...showingHandlers,
  'begin-encounter': beginEncounter,
  'play-cue': playCue,
  'hand-out-loot': handOutLoot,
};
