import { signOf, type Signs } from '../../engine/endings/signs.ts';
import { numberIn } from '../../engine/names.ts';
import { isHero } from '../../engine/state.ts';
import { say, type Text } from '../../engine/text.ts';
import type { Participant } from '../record.ts';
import type { LogEntry } from '../view.ts';
import { endOf, type Fight } from './fights.ts';
import { isFeat, pridesIn, rankOf } from './prides.ts';
import { wordsIn } from './reading.ts';

type Deed = {
  readonly hero: Participant;
  readonly entry: number;
  /** A story has one deed of each. */
  readonly kind: string;
  readonly glory: number;
} & (
  | { readonly deed: Text; readonly trial?: undefined }
  | { /** A prepared check's name. */ readonly trial: string }
);

/** On the scale of the prides' ranks, where a felling is above 0 and a plain hit about -8. */
const GLORY = { oneOfACrowd: -2.5, specialTrial: -0.5, loneTrial: -1.5, sharedTrial: -6.5, special: -2 };

function inFights(fights: readonly Fight[]): Deed[] {
  return fights.flatMap((fight) =>
    pridesIn(fight)
      .filter(isFeat)
      .map((pride) => {
        const { hero, kind, foes = [] } = pride;
        // One of a numbered crowd has no name to tell.
        const count = foes.some(numberIn) ? foes.length : 0;
        const deed = count > 0 ? say('pride.felled-many', { count }) : pride.deed;
        const glory = count === 1 ? GLORY.oneOfACrowd : foes.length - rankOf(pride);
        return { hero, deed, glory, kind: `${kind} ${foes.join()}`, entry: endOf(fight) };
      }),
  );
}

/** Prepared checks that were passed, and special successes anywhere. */
function inChecks(signs: Signs, { events, cast }: LogEntry, entry: number): Deed[] {
  const cue = events.find(({ key }) => key === 'event.cue');
  const name = cue && events.some(({ key }) => key === 'event.group-check') && wordsIn(cue, 'name');
  const isSpecial = ({ id }: Participant): boolean =>
    events.some((event) => event.who === id && signOf(signs, event) === 'special');
  const heroes = cast.filter(isHero);
  if (!name)
    return heroes
      .filter(isSpecial)
      .map((hero) => ({ hero, entry, kind: 'special ', deed: 'pride.special', glory: GLORY.special }));
  const passed = heroes.filter(
    (hero) =>
      isSpecial(hero) || events.some(({ who, roll, tone }) => who === hero.id && roll && tone === 'success'),
  );
  return passed.map((hero) => ({
    hero,
    entry,
    kind: `trial ${name}`,
    trial: name,
    glory: isSpecial(hero) ? GLORY.specialTrial : passed.length === 1 ? GLORY.loneTrial : GLORY.sharedTrial,
  }));
}

/** The evening's finest deed of each hero who has one, no two alike, in the order that they were done. */
export function bestDeeds(signs: Signs, entries: readonly LogEntry[], fights: readonly Fight[]): Deed[] {
  const all = [...inFights(fights), ...entries.flatMap((entry, at) => inChecks(signs, entry, at))];
  const best: Deed[] = [];
  for (const deed of all.toSorted((a, b) => b.glory - a.glory || b.entry - a.entry))
    if (!best.some(({ hero, kind }) => hero.id === deed.hero.id || kind === deed.kind)) best.push(deed);
  return best.toSorted((a, b) => a.entry - b.entry);
}
