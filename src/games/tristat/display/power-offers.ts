import { powerOffers as offersOf } from '../../../engine/powers/offers.ts';
import { rules } from '../rules.ts';
import { UNARMED } from '../tables.ts';
import { likelyTarget } from '../tactics/targets.ts';
import type { Campaign, Fighter } from '../types.ts';
import { neededMove } from './board-fields.ts';
import { board } from './board.ts';
import { askFeatures, askModifiers, askMove, type TriOffer } from './fields.ts';

export const powerOffers = (state: Campaign, who: Fighter): TriOffer[] =>
  offersOf(rules, state, who, {
    askMove: (form, needed) => askMove(form, state, who, needed),
    askModifiers: (form) => askModifiers(form, who),
    askResisting: (form, targets) => ({ resistFeatures: askFeatures(form, 'resistFeatures', targets) }),
    moveToTouch: (target) => neededMove(state, who, target, UNARMED),
    usualEnemy: () => likelyTarget(state, who)?.id,
    length: (units) => board.length(units),
  });
