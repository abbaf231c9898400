import type { Dice, Roll } from '../dice.ts';
import type { Choice } from '../host.ts';
import type { Character, CharacterId } from '../state.ts';
import { Endings } from './endings.ts';
import type { Known } from './given.ts';
import { OddsHost } from './odds-host.ts';
import { type Outcomes, outcomesOf } from './outcomes.ts';
import { type Changeable, Snapshot } from './snapshot.ts';
import { both, Trail, type Weight } from './trail.ts';

/** Thrown when there is too much to count. */
export const TOO_MANY = new Error('Too many outcomes to count');

export const SHORTCUTS = ['stretches', 'timers', 'aftermaths', 'lanes'] as const;
export type Shortcut = (typeof SHORTCUTS)[number];

/** Thrown when what has been counted is of no use, and it must all be done again without this shortcut. */
export class NoShortcut extends Error {
  readonly shortcut: Shortcut;

  constructor(shortcut: Shortcut) {
    super(`The command can't be counted with ${shortcut}`);
    this.shortcut = shortcut;
  }
}

const SKIPPED_TOO_MUCH = new Error('Something that was skipped matters after all');
const NEW_STRETCH = new Error('A stretch is met for the first time');

/** Stands for every time but 0. Arithmetic, `<` and `>` all ask for its value. */
const SOME_TIME = {
  valueOf(): never {
    throw new NoShortcut('timers');
  },
};

const MOST_TURNS = 200;
const MOST_DICE = 200;
const MOST_TOTALS = 2000;

/** What one run counts for. It has a weight for each character whom `each` took apart, and one for all else. */
export type Weights = {
  /** There is none if an earlier run has counted this path. */
  readonly common: Weight | undefined;
  readonly apart: ReadonlyMap<CharacterId, Weight>;
};

/** One character's paths through `each`. Once they have all been counted it goes round again, for nothing. */
type Lane = { readonly trail: Trail; counted: boolean };

/**
 * Answers with every roll in turn, and saves runs by its shortcuts.
 *
 * - A stretch is tried every way where it stands, and taken back each time. It is then one turn of the trail, with an
 *   outcome for each way that it can end.
 * - Timers are all alike, so that more of those endings are.
 * - An aftermath is skipped.
 * - In `each`, everyone goes through their own paths in the same runs, each in a lane.
 *
 * The last two are bets that no question follows. Where one does, the run is made again without, so the result is exact
 * either way.
 */
export class EnumeratingHost extends OddsHost {
  private readonly shortcuts: ReadonlySet<Shortcut>;
  private pathsLeft: number;
  private readonly whole = new Trail();
  private readonly lanes = new Map<CharacterId, Lane>();
  /** The whole command's, a lane's, or that of a stretch that is being tried. */
  private trail = this.whole;
  /** How many stretches are being tried, one within another. */
  private trying = 0;
  /** The rolls that are left of a stretch's outcome. */
  private replay: Iterator<Roll, undefined> | undefined;
  private state: Changeable = { cast: [], scene: {} };
  private readonly stretches = new Set<(...args: never) => unknown>();

  constructor(known: Known, mostPaths: number, shortcuts: readonly Shortcut[]) {
    super(known);
    this.pathsLeft = mostPaths;
    this.shortcuts = new Set(shortcuts);
  }

  /** Calls `run` with a new fork for every path, and then `count`. */
  walk<S extends Changeable, Result>(
    stamp: () => S,
    run: (fork: S) => Result,
    count: (fork: S, result: Result, weights: Weights) => void,
  ): void {
    const { whole, lanes } = this;
    do {
      let common = true;
      do {
        const [fork, result] = this.runToTheEnd(stamp, run, common);
        const apart = new Map<CharacterId, Weight>();
        for (const [id, lane] of lanes)
          if (!lane.counted) apart.set(id, both(whole.weight, lane.trail.weight));
        count(fork, result, { common: common ? whole.weight : undefined, apart });
        common = false;
      } while (this.advanceLanes());
      if (lanes.size > 0) lanes.clear();
    } while (whole.advance());
  }

  protected openRoll(dice: Dice): Roll {
    const roll = this.replay ? this.replay.next().value : this.nextRoll(dice);
    if (!roll) throw new TypeError('A stretch went another way on the same dice');
    return roll;
  }

  override roll(purpose: string, by: Character | undefined, dice: Dice): Roll {
    if (this.trail.skipped) throw SKIPPED_TOO_MUCH;
    return super.roll(purpose, by, dice);
  }

  override choose<Id extends string>(choice: Choice<Id>): Id {
    if (this.trail.skipped) throw SKIPPED_TOO_MUCH;
    return super.choose(choice);
  }

  override each<C extends Character>(
    characters: readonly C[],
    rule: (character: C) => void,
    linked = false,
  ): void {
    if (linked) return super.each(characters, rule);
    const waiting = [...characters];
    // A script's values go to whoever asks first, so nobody is taken apart while any are left.
    while (this.unused !== undefined && waiting.length > 0) super.each(waiting.splice(0, 1), rule);
    const parts = waiting.length > 1 && this.shortcuts.has('lanes') && this.trail === this.whole;
    if (!parts || this.whole.skipped || !this.skip()) return super.each(waiting, rule);
    for (const character of waiting) {
      this.enterLane(character.id);
      rule(character);
    }
    this.trail = this.whole;
  }

  override aftermath(rule: () => void): void {
    if (!this.shortcuts.has('aftermaths') || !this.skip()) rule();
  }

  override stretch<Args extends unknown[], Result>(rule: (...args: Args) => Result, ...args: Args): Result {
    if (this.replay || !this.shortcuts.has('stretches')) return rule(...args);
    if (this.trail.skipped) throw SKIPPED_TOO_MUCH;
    if (!this.stretches.has(rule)) this.admit(rule);
    if (!this.trail.goesOn) this.extend(this.tryEveryWay(rule, args));
    this.replay = this.trail.follow().values();
    const result = rule(...args);
    this.replay = undefined;
    return result;
  }

  override timer(time: number): number {
    return time !== 0 && this.shortcuts.has('timers') ? (SOME_TIME as unknown as number) : time;
  }

  private runToTheEnd<S extends Changeable, Result>(
    stamp: () => S,
    run: (fork: S) => Result,
    first: boolean,
  ): [S, Result] {
    for (;;) {
      const fork = (this.state = stamp());
      this.spendPath();
      this.begin();
      this.trail = this.whole;
      this.trail.rewind();
      this.trying = 0;
      try {
        return [fork, run(fork)];
      } catch (error) {
        if (error === NEW_STRETCH) continue;
        if (error !== SKIPPED_TOO_MUCH) throw error;
        this.trail.regretSkipping();
        if (this.trail !== this.whole) continue;
        if (!first) throw new NoShortcut('lanes');
        this.lanes.clear();
      }
    }
  }

  private enterLane(id: CharacterId): void {
    let lane = this.lanes.get(id);
    if (!lane) this.lanes.set(id, (lane = { trail: new Trail(), counted: false }));
    this.trail = lane.trail;
    this.trail.rewind();
  }

  /** Returns whether any has a path left to count. */
  private advanceLanes(): boolean {
    let more = false;
    for (const lane of this.lanes.values()) {
      if (!lane.trail.advance()) lane.counted = true;
      more ||= !lane.counted;
    }
    return more;
  }

  private nextRoll(dice: Dice): Roll | undefined {
    const { count, sides } = dice;
    if (count > MOST_DICE || count * sides > MOST_TOTALS) throw TOO_MANY;
    if (!this.trail.goesOn) this.extend(outcomesOf(dice));
    return this.trail.follow()[0];
  }

  private extend(outcomes: Outcomes): void {
    if (this.trail.depth >= MOST_TURNS) throw TOO_MANY;
    this.trail.extend(outcomes);
  }

  private spendPath(): void {
    if (--this.pathsLeft < 0) throw TOO_MANY;
  }

  /** A function that a run has made can reach the run's variables. It is a new one when the run is made again. */
  private admit(rule: (...args: never) => unknown): never {
    const source = rule.toString();
    if ([...this.stretches].some((other) => other.toString() === source))
      throw new TypeError(`A stretch must be declared at a module's top: ${source}`);
    this.stretches.add(rule);
    throw NEW_STRETCH;
  }

  private tryEveryWay<Args extends unknown[]>(rule: (...args: Args) => unknown, args: Args): Outcomes {
    const before = new Snapshot(this.state, [...args, ...this.progress], [this, SOME_TIME]);
    const endings = new Endings();
    const outer = this.trail;
    const trail = (this.trail = new Trail());
    this.trying++;
    do {
      this.spendPath();
      trail.rewind();
      endings.add(before.rewind(rule(...args)), trail);
    } while (trail.advance());
    this.trying--;
    this.trail = outer;
    return endings.outcomes;
  }

  /** Nothing is skipped inside a stretch, as its endings must hold whatever follows. */
  private skip(): boolean {
    return this.trying === 0 && !this.replay && this.unused === undefined && this.trail.trySkipping();
  }
}
