import { powerOffers as offersOf } from '../../../engine/powers/offers.ts';
import { rules } from '../rules.ts';
import type { Character, State } from '../types.ts';
import { moveToTouch } from './board-offers.ts';
import { askAction, askModifiers, type TassarOffer } from './fields.ts';
import { likelyAttack } from './likely-attack.ts';
import { boardDisplay } from './plan.ts';

export const powerOffers = (state: State, user: Character): TassarOffer[] =>
  offersOf(rules, state, user, {
    askMove: (form, needed) => askAction(form, state, user, needed),
    askModifiers: (form) => ({ modifiers: askModifiers(form) }),
    moveToTouch: (target) => moveToTouch(state, user, target),
    usualEnemy: () => likelyAttack(state, user).target?.id,
    length: (units) => boardDisplay.length(units),
  });
