import type { Wordings } from '../../../engine/text.ts';
import { MOVES, RUNS } from '../../stage/plain-game.ts';

const REGAINS = [
  '{{who}} recovers energy.',
  '{{who}} återhämtar energi.',
  '{{who}} kerää energiaa.',
] as const;
const SPENDS = ['{{who}} spends energy.', '{{who}} förbrukar energi.', '{{who}} käyttää energiaa.'] as const;
const REELS = ['{{who}} reels.', '{{who}} vacklar.', '{{who}} horjuu.'] as const;
const FULL_DEFENCE = ['Full defence', 'Fullt försvar', 'Täysi puolustus'] as const;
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
  'event.move.walk': MOVES,
  'event.stride.alone.walk': MOVES,
  'story.stride.first.walk': MOVES,
  'event.move.run': RUNS,
  'event.stride.alone.run': RUNS,
  'story.stride.first.run': RUNS,
  'event.caught': ['Caught in it: {{names}}.', 'I farozonen: {{names}}.', 'Vaara-alueella: {{names}}.'],
  'event.caught.nobody': ['Nobody is seen near it.', 'Ingen syns i närheten.', 'Lähellä ei näy ketään.'],
  'event.keeps-weapon': [
    '{{who}} barely keeps the weapon.',
    '{{who}} behåller nätt och jämnt vapnet.',
    '{{who}} pitää aseensa vain vaivoin.',
  ],
  'event.treated': [
    'The wound will heal faster.',
    'Såret kommer att läka fortare.',
    'Haava paranee nopeammin.',
  ],
  'condition.shocked': ['Shock', 'Chock', 'Shokki'],
  'condition.shaky-grip': ['Shaky grip', 'Osäkert grepp', 'Epävarma ote'],
  'condition.nimble': ['Quick', 'Snabb', 'Nopea'],
  'event.shocked': ['{{who}} is in shock.', '{{who}} är i chock.', '{{who}} on shokissa.'],
  'event.full-defence': [
    '{{who}} goes on full defence.',
    '{{who}} går i fullt försvar.',
    '{{who}} keskittyy puolustamaan.',
  ],
  'offer.full-defence': FULL_DEFENCE,
  'condition.full-defence': FULL_DEFENCE,
  'story.roll.success': ['{{who}} succeeds.', '{{who}} lyckas.', '{{who}} onnistuu.'],
  'story.roll.failure': ['{{who}} fails.', '{{who}} misslyckas.', '{{who}} epäonnistuu.'],
  'story.collision': ['There is a crash.', 'Det blir en krock.', 'Tapahtuu törmäys.'],
  'story.head-on': ['There is a head-on crash.', 'Det blir en frontalkrock.', 'Tapahtuu nokkakolari.'],
  'event.shock': REELS,
  'event.shock.severe': REELS,
};
