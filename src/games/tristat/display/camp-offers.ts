import { EXTRA, ifAny } from '../../../engine/form-parts.ts';
import { growthOffers } from '../../../engine/growth/offers.ts';
import { isHero } from '../../../engine/state.ts';
import { canRoll } from '../rules/ability.ts';
import { growth } from '../rules/growth.ts';
import { isBelowZero, isDead } from '../rules/status.ts';
import type { Campaign } from '../types.ts';
import { careAtHand } from './care.ts';
import { offer, type TriOffer } from './fields.ts';
import { askImprovement } from './growth-offers.ts';
import { medicalOffers } from './medical-offers.ts';

function passTime(state: Campaign): TriOffer {
  // Foes simply rest, unless it takes care to wake them.
  const living = state.cast.filter((who) => (isHero(who) && !isDead(state, who)) || isBelowZero(state, who));
  const hurt = living.filter(({ status }) => status.wounds.length > 0);
  const mending = living.filter((who) => hurt.includes(who) || who.status.epSpent > 0);
  const initial = hurt.filter((who) => careAtHand(state, who).nursed).map(({ id }) => id);
  return offer('pass-time', 'clock', 'tristat/healing', (form) => {
    const hours = form.number('hours', 'ask.hours', { initial: 8, min: 0, max: 24 * 366, fractions: true });
    const minutes = form.number('minutes', 'ask.minutes', { ...EXTRA, initial: 0, min: 0, max: 55, step: 5 });
    const settings = { initial, hint: 'ask.nursed.hint' } as const;
    const nursed = hurt.length > 0 ? form.several('nursed', 'ask.nursed', hurt, settings) : [];
    const active =
      mending.length > 0
        ? form.several('active', 'ask.active', mending, { ...EXTRA, hint: 'ask.active.hint' })
        : [];
    const care = [...new Set([...nursed, ...active])].map((who) => ({
      who,
      nursed: nursed.includes(who),
      resting: !active.includes(who),
    }));
    return { do: 'pass-time', hours: hours + minutes / 60, care: ifAny(care) };
  });
}

export function campOffers(state: Campaign): TriOffer[] {
  const healers = state.cast.filter((who) => isHero(who) && canRoll(state, who));
  const offers = [
    passTime(state),
    ...medicalOffers(state, healers),
    ...growthOffers(growth, state, askImprovement),
  ];
  return offers.map((each) => ({ ...each, rank: 'main' }));
}
