import { withSharedRules } from '../../../engine/display-parts.ts';
import type { Display } from '../../../engine/display.ts';
import { rules } from '../rules.ts';
import type { TriStat } from '../types.ts';
import { board } from './board.ts';
import { campOffers } from './camp-offers.ts';
import { card } from './card.ts';
import { entries } from './entries.ts';
import { outlook } from './care.ts';
import { offers } from './offers.ts';
import { scene } from './scene.ts';
import { sceneOffers } from './scene-offers.ts';
import { describe, gear, report } from './sheet.ts';
import { retell } from './story.ts';

export const display: Display<TriStat> = {
  board,
  ...withSharedRules(rules, { card, offers, sceneOffers }),
  scene,
  awaitsGm: ({ scene: { misses } }) => misses !== undefined,
  campOffers,
  outlook,
  retell,
  gear,
  report,
  entries,
  describe,
};
