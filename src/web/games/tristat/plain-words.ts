import type { Wordings } from '../../../engine/text.ts';

const REGAINS = [
  '{{who}} recovers energy.',
  '{{who}} återhämtar energi.',
  '{{who}} kerää energiaa.',
] as const;
const SPENDS = ['{{who}} spends energy.', '{{who}} förbrukar energi.', '{{who}} käyttää energiaa.'] as const;
const REELS = ['{{who}} reels.', '{{who}} vacklar.', '{{who}} horjuu.'] as const;
const HEALED = ['{{count}} health back', '{{count}} hälsa tillbaka', 'kuntoa {{count}} lisää'] as const;
const TAKEN = ['{{count}} damage', '{{count}} i skada', '{{count}} vahinkoa'] as const;

export const plainWords: Wordings = {
  'story.harm_one': ['{{count}} health', '{{count}} hälsopoäng', '{{count}} kuntopisteen'],
  'story.harm_other': ['{{count}} health', '{{count}} hälsopoäng', '{{count}} kuntopistettä'],
  'harm.taken_one': TAKEN,
  'harm.taken_other': TAKEN,
  'harm.healed_one': HEALED,
  'harm.healed_other': HEALED,
  'story.regains-energy': REGAINS,
  'event.regains-energy': REGAINS,
  'event.spends-energy': SPENDS,
  'event.power.paid': SPENDS,
  'event.shock': REELS,
  'event.shock.severe': REELS,
};
