import { type Sign, signOf, type Signs } from '../../engine/endings/signs.ts';
import type { GameEvent } from '../../engine/event.ts';
import { same } from '../../engine/same.ts';
import { type CharacterId, isHero } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import type { Participant } from '../record.ts';
import type { LogEntry } from '../view.ts';
import { itemsOf, whoseIs } from './reading.ts';

type FightOutcome = 'won' | 'foes-fled' | 'foes-gave-up' | 'lost' | 'retreated' | 'stopped';
type ChaseOutcome = 'got-away' | 'were-caught' | 'caught' | 'slipped-away' | 'chase-stopped';

type Fate = Extract<Sign, 'down' | 'dead' | 'fled' | 'gave-up'>;

/** An event of a fight, and its place among the entries. */
export type Step = { readonly sign: Sign | undefined; readonly event: GameEvent; readonly entry: number };

export type Fight = {
  readonly steps: readonly Step[];
  /** Those who took part, as they last were. */
  readonly cast: ReadonlyMap<CharacterId, Participant>;
  /** Of those who were out of it at the end. */
  readonly fates: ReadonlyMap<CharacterId, Fate>;
  readonly isOver: boolean;
  /** The chase or fight that turned into this one. */
  readonly before: Fight | undefined;
} & (
  | { readonly kind: 'fight'; readonly outcome: FightOutcome }
  | { readonly kind: 'chase'; readonly outcome: ChaseOutcome }
);

const BEGINNINGS: ReadonlySet<Sign | undefined> = new Set(['fight', 'chase', 'caught-up']);
const ENDS: ReadonlySet<Sign | undefined> = new Set(['over', 'decided', ...BEGINNINGS]);

const isFate = (sign: Sign | undefined): sign is Fate =>
  sign === 'down' || sign === 'dead' || sign === 'fled' || sign === 'gave-up';

export const stepsOf = (signs: Signs, entries: readonly LogEntry[]): Step[] =>
  entries.flatMap(({ events }, entry) =>
    events.map((event) => ({ sign: signOf(signs, event), event, entry })),
  );

export const endOf = ({ steps }: Fight): number => steps.at(-1)?.entry ?? 0;

function fatesIn(steps: readonly Step[], end: Step | undefined): Map<CharacterId, Fate> {
  const fates = new Map<CharacterId, Fate>();
  for (const { sign, event, entry } of steps) {
    // What the GM sets by hand is not told, but if it ends the fight it has put them out.
    const fate = sign === 'set' && entry === end?.entry ? 'down' : sign;
    for (const id of whoseIs(event)) {
      if (isFate(fate)) fates.set(id, fate);
      else if (sign === 'back' || sign === 'attack') fates.delete(id);
    }
  }
  return fates;
}

type Sides = Record<'heroes' | 'foes', (Fate | undefined)[]>;

const areOut = (side: Sides['heroes']): boolean => side.length > 0 && side.every(Boolean);

/** `lastOut` is whose fall, flight or surrender ended it, if anyone's did. */
function fightOutcome({ heroes, foes }: Sides, lastOut?: Participant, itsFate?: Fate): FightOutcome {
  if (areOut(heroes) || (lastOut && isHero(lastOut) && !areOut(foes)))
    return heroes.includes('fled') ? 'retreated' : 'lost';
  if (!areOut(foes) && !lastOut) return 'stopped';
  if (itsFate === 'gave-up') return 'foes-gave-up';
  return itsFate === 'fled' ? 'foes-fled' : 'won';
}

function chaseOutcome(sides: Sides, heroesRun: boolean, steps: readonly Step[], end?: Step): ChaseOutcome {
  const [quarry, hunters] = heroesRun ? [sides.heroes, sides.foes] : [sides.foes, sides.heroes];
  const isCaught = BEGINNINGS.has(end?.sign) || (areOut(quarry) && !quarry.includes('fled'));
  if (isCaught) return heroesRun ? 'were-caught' : 'caught';
  const isShakenOff = steps.some(
    ({ sign, entry }) => entry === end?.entry && (sign === 'outran' || isFate(sign)),
  );
  if (!isShakenOff && !areOut(hunters)) return 'chase-stopped';
  return heroesRun ? 'got-away' : 'slipped-away';
}

function fightOf(
  entries: readonly LogEntry[],
  steps: readonly Step[],
  end: Step | undefined,
  before: Fight | undefined,
): Fight {
  const cast = new Map<CharacterId, Participant>();
  for (const { event, entry, sign } of steps) {
    const named = sign === 'bookkeeping' || sign === 'loot' ? [] : [event.who, event.target];
    for (const each of entries[entry]?.cast ?? [])
      if (named.includes(each.id) || cast.has(each.id)) cast.set(each.id, each);
  }
  const fates = fatesIn(steps, end);
  if (end?.sign === 'decided') {
    const standing = itemsOf(end.event.values?.['names']);
    for (const { id, name } of cast.values())
      if (!fates.has(id) && !standing.some((each) => same(each, words(name)))) fates.set(id, 'down');
  }
  const sides: Sides = { heroes: [], foes: [] };
  for (const each of cast.values()) sides[isHero(each) ? 'heroes' : 'foes'].push(fates.get(each.id));
  const both = { steps, cast, fates, isOver: end !== undefined, before };
  const [first] = steps;
  if (first?.sign === 'chase' || end?.event.key === 'event.chase-over') {
    const runner = first?.sign === 'chase' ? cast.get(first.event.who ?? '') : undefined;
    // Someone unseen who runs leaves no beginning, and is no hero.
    return {
      ...both,
      kind: 'chase',
      outcome: chaseOutcome(sides, runner !== undefined && isHero(runner), steps, end),
    };
  }
  const last = steps.findLast(({ sign, entry }) => entry === end?.entry && (isFate(sign) || sign === 'set'));
  const lastOut = last && cast.get(whoseIs(last.event)[0] ?? '');
  return { ...both, kind: 'fight', outcome: fightOutcome(sides, lastOut, lastOut && fates.get(lastOut.id)) };
}

/** The fights and chases in a stretch of the log. One that began before it, or in secret, begins at its first round. */
export function fightsIn(signs: Signs, entries: readonly LogEntry[]): Fight[] {
  const fights: Fight[] = [];
  let open: Step[] | undefined;
  let before: Fight | undefined;
  for (const step of stepsOf(signs, entries)) {
    if (ENDS.has(step.sign)) {
      if (open || !BEGINNINGS.has(step.sign)) fights.push(fightOf(entries, open ?? [step], step, before));
      before = open && BEGINNINGS.has(step.sign) ? fights.at(-1) : undefined;
      open = BEGINNINGS.has(step.sign) ? [step] : undefined;
    } else if (open) open.push(step);
    else if (step.event.key === 'event.initiative') open = [step];
  }
  return open ? [...fights, fightOf(entries, open, undefined, before)] : fights;
}

/** Whether the entries reach back past their last fight, and any that it came of, to an earlier end or a scene's start. */
export function holdsWholeFight(signs: Signs, entries: readonly LogEntry[]): boolean {
  return (
    stepsOf(signs, entries).filter(({ sign }) => sign === 'over' || sign === 'decided' || sign === 'scene')
      .length > 1
  );
}
