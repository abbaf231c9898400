import { partyOf } from '../../engine/belongings/sharing.ts';
import type { Game } from '../../engine/game.ts';
import { type CharacterId, isHero, type State } from '../../engine/state.ts';
import { say, type Text } from '../../engine/text.ts';
import type { Participant } from '../record.ts';
import type { Fight, Step } from './fights.ts';
import { countedWords, itemsOf } from './reading.ts';

/** The finest first. Those from `stood-firm` on are for someone whom the dice gave nothing. */
// oxfmt-ignore
const KINDS = [
  'felled', 'healed', 'special', 'hardest', 'power', 'outran', 'defended', 'trick', 'hit',
  'stood-firm', 'dared', 'fell', 'escaped', 'ran', 'unscathed', 'there',
] as const;

type PrideKind = (typeof KINDS)[number];

/** Something true that a hero can be proud of. `deed` follows their name. */
export type Pride = {
  readonly hero: Participant;
  readonly kind: PrideKind;
  readonly deed: Text;
  /** Whom they felled. */ readonly foes?: readonly string[];
};

export const rankOf = ({ kind }: Pride): number => KINDS.indexOf(kind);

export const isFeat = (pride: Pride): boolean => rankOf(pride) < KINDS.indexOf('stood-firm');

const MOST_NAMED = 2;

/** A step, with whose attack, power or aid it comes of. */
type Caused = Step & { readonly cause: Step | undefined };

function withCauses(steps: readonly Step[]): Caused[] {
  let cause: Step | undefined;
  return steps.map((step) => {
    if (step.entry !== cause?.entry || step.sign === 'upkeep') cause = undefined;
    if (step.sign === 'attack' || step.sign === 'power' || step.sign === 'aid') cause = step;
    return { ...step, cause };
  });
}

const isFoe = ({ cast }: Fight, id: CharacterId | undefined): boolean => {
  const found = cast.get(id ?? '');
  return found !== undefined && !isHero(found);
};

/** By the harm done where players are told it, and otherwise by the heroes' own damage rolls. A draw has no hardest. */
function hardestHitter(fight: Fight, steps: readonly Caused[]): CharacterId | undefined {
  const harms = steps.flatMap(({ sign, event, cause }) =>
    sign === 'hurt' && event.harm && isFoe(fight, event.who)
      ? { by: cause?.event.who, force: event.harm }
      : [],
  );
  const rolled = steps.flatMap(({ sign, event }) =>
    sign === 'force' && event.sums?.[0] ? { by: event.who, force: event.sums[0].total } : [],
  );
  const blows = (harms.length > 0 ? harms : rolled).filter(({ by }) => by !== undefined && !isFoe(fight, by));
  const most = Math.max(...blows.map(({ force }) => force));
  const [hitter, ...others] = new Set(blows.filter(({ force }) => force === most).map(({ by }) => by));
  return blows.length > 1 && others.length === 0 ? hitter : undefined;
}

function pridesOf(fight: Fight, steps: readonly Caused[], hero: Participant, isHardest: boolean): Pride[] {
  const own = (sign: Step['sign']): Caused[] =>
    steps.filter((step) => step.sign === sign && step.event.who === hero.id);
  const caused = steps.filter(({ cause }) => cause?.event.who === hero.id);
  const named = (ids: readonly (CharacterId | undefined)[]): string[] =>
    [...new Set(ids)].flatMap((id) => fight.cast.get(id ?? '') ?? []).map(({ name }) => name);
  const felled = named(
    caused.flatMap(({ sign, event }) =>
      (sign === 'down' || sign === 'dead') && isFoe(fight, event.who) ? event.who : [],
    ),
  );
  const helped = caused.filter(
    ({ sign, event }) => (event.harm ?? 0) < 0 || sign === 'back' || sign === 'mended',
  );
  const healed = named(
    helped.map(({ event }) => event.who).filter((id) => id !== hero.id && !isFoe(fight, id)),
  );
  const failed = new Set(own('fizzled').map(({ entry }) => entry));
  const [power] = itemsOf(own('power').find(({ entry }) => !failed.has(entry))?.event.values?.['power']);
  const wasHurtIn = new Set(own('hurt').map(({ entry }) => entry));
  const defences = own('defended').filter(({ entry }) => !wasHurtIn.has(entry)).length;
  const hits = own('hit').filter(
    ({ event }) => event.target === undefined || isFoe(fight, event.target),
  ).length;
  const fate = fight.fates.get(hero.id);
  const hasFallen = own('down').length + own('dead').length > 0;

  const deeds: Record<PrideKind, Text | false | undefined> = {
    felled:
      felled.length > MOST_NAMED
        ? say('pride.felled-many', { count: felled.length })
        : felled.length > 0 && say('pride.felled', countedWords(felled)),
    healed: healed.length > 0 && say('pride.healed', countedWords(healed.slice(0, MOST_NAMED))),
    special: own('special').length > 0 && 'pride.special',
    hardest: isHardest && 'pride.hardest',
    power: power && say('pride.power', { power }),
    outran: own('outran').length > 0 && 'pride.outran',
    defended: defences > 0 && say('pride.defended', { count: defences }),
    trick: own('trick').length > 0 && 'pride.trick',
    hit: hits > 0 && say('pride.hit', { count: hits }),
    'stood-firm': wasHurtIn.size > 0 && !hasFallen && !fate && 'pride.stood-firm',
    dared: own('attack').length > 0 && 'pride.dared',
    fell: hasFallen && 'pride.fell',
    escaped: fate === 'fled' && 'pride.escaped',
    ran: fight.kind === 'chase' && 'pride.ran',
    unscathed: wasHurtIn.size + own('set').length === 0 && !hasFallen && !fate && 'pride.unscathed',
    there: 'pride.there',
  };
  return KINDS.flatMap((kind) =>
    deeds[kind] ? { hero, kind, deed: deeds[kind], foes: kind === 'felled' ? felled : [] } : [],
  );
}

/** One for each hero who took part. They differ where they can, so that there is nothing to compare. */
export function pridesIn(fight: Fight): Pride[] {
  const steps = withCauses(fight.steps);
  const hardest = hardestHitter(fight, steps);
  const choices = [...fight.cast.values()]
    .filter(isHero)
    // The GM and players have them in different orders, and must get the same card.
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((hero) => pridesOf(fight, steps, hero, hero.id === hardest))
    .map((prides) => (prides.some(isFeat) ? prides.filter(isFeat) : prides));
  const picked = new Map<readonly Pride[], Pride | undefined>();
  // Whoever has felled a foe picks first, so that it is told, and then those with the least to pick from.
  const turn = (prides: readonly Pride[]): number => (prides[0]?.kind === 'felled' ? 0 : 100) + prides.length;
  for (const prides of choices.toSorted((a, b) => turn(a) - turn(b))) {
    const taken = new Set([...picked.values()].map((pride) => pride?.kind));
    // A felling is about its own foes, and is better told twice than traded for something small.
    const least = prides[0]?.kind === 'felled' ? KINDS.indexOf('power') : KINDS.length;
    const fresh = prides.find((pride) => !taken.has(pride.kind) && rankOf(pride) <= least);
    picked.set(prides, fresh ?? prides[0]);
  }
  // Whoever had got away, or fallen, before it came to this took part all the same.
  const earlier = (fight.before ? pridesIn(fight.before) : []).filter(({ hero }) => !fight.cast.has(hero.id));
  return [...choices.flatMap((prides) => picked.get(prides) ?? []), ...earlier];
}

export type CardLine = Pick<Pride, 'hero' | 'deed'>;

/**
 * A line for every hero, so that no child looks for theirs in vain: a passenger has done nothing that the log tells of.
 * They are in the cast's order, since any other would look like a ranking.
 */
export function cardLines(game: Game, state: State, fight: Fight): CardLine[] {
  const prides = pridesIn(fight);
  const others = partyOf(game, state)
    .filter(({ id }) => !prides.some(({ hero }) => hero.id === id))
    .map((hero): CardLine => ({
      hero,
      deed: game.rules.vitals(state, hero).down ? 'pride.missed' : 'pride.cheered',
    }));
  const place = ({ hero }: CardLine): number => state.cast.findIndex(({ id }) => id === hero.id);
  return [...prides, ...others].toSorted((a, b) => place(a) - place(b));
}
