import { withSharedRules } from '../../../engine/display-parts.ts';
import type { Display } from '../../../engine/display.ts';
import { rules } from '../rules.ts';
import type { Tassar } from '../types.ts';
import { campOffers } from './camp-offers.ts';
import { card } from './card.ts';
import { entries } from './entries.ts';
import { offers, sceneOffers } from './offers.ts';
import { boardDisplay } from './plan.ts';
import { scene } from './scene.ts';
import { describe, gear, report } from './sheet.ts';
import { retell } from './story.ts';

export const display: Display<Tassar> = {
  board: boardDisplay,
  ...withSharedRules(rules, { card, offers, sceneOffers }),
  scene,
  campOffers,
  retell,
  gear,
  report,
  entries,
  describe,
};
