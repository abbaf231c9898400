import { roundOffers, withConditions } from '../../../engine/conditions/display.ts';
import type { Display } from '../../../engine/display.ts';
import { dueOffers, sideOffers, withdrawalOffers } from '../../../engine/morale/offers.ts';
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
  card: (state, who) => withConditions(rules, state, who, card(state, who)),
  scene,
  offers: (state, who) => [
    ...dueOffers(rules, state, who),
    ...offers(state, who),
    ...withdrawalOffers(rules, state, who),
  ],
  sceneOffers: (state) => [...sceneOffers(state), ...roundOffers(rules, state), ...sideOffers(rules, state)],
  campOffers,
  retell,
  gear,
  report,
  entries,
  describe,
};
