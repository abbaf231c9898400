import { findCharacter } from '../cast.ts';
import type { Dice, Roll } from '../dice.ts';
import { rollWith, seededDie } from '../random.ts';
import { refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import { type Blanks, stampOf } from '../stamp.ts';
import type { Shapes, State } from '../state.ts';
import { listOf, say, words } from '../text.ts';
import {
  EnumeratingHost,
  NoShortcut,
  type Shortcut,
  SHORTCUTS,
  TOO_MANY,
  type Weights,
} from './enumerating-host.ts';
import type { Fraction } from './fraction.ts';
import type { Known } from './given.ts';
import { type CharacterOdds, Ledger } from './ledger.ts';
import { OddsHost } from './odds-host.ts';

export type { CharacterOdds, Known };

export type Odds = {
  /** The chance that the check, attack or manoeuvre succeeds, or `null` if the command can't fail. */
  readonly success: Fraction | null;
  readonly cast: readonly CharacterOdds[];
  /** `null` when the odds are exact. Otherwise they are an estimate from this many random tries. */
  readonly samples: number | null;
};

export type Effort = {
  /** Past this many sequences of rolls, the odds are estimated from `samples` random ones. */
  readonly paths: number;
  readonly samples: number;
  /** All of them, except in tests that hold them to the slow way. */
  readonly shortcuts?: readonly Shortcut[];
};

const THOROUGH: Effort = { paths: 3_000_000, samples: 100_000 };

/** Someone is waiting, so an estimate now is better than the exact figure in several seconds. */
export const AT_THE_TABLE: Effort = { paths: 100_000, samples: 20_000 };

/** An effort is for a cast of up to this size. Each run of a larger one costs more, so it gets fewer. */
const USUAL_CAST = 20;

type Query<G extends Shapes> = {
  readonly rules: Pick<Rules<G>, 'run' | 'vitals'> & Blanks<G>;
  readonly state: State<G>;
  readonly stamp: () => State<G>;
  readonly command: G['command'];
  readonly known: Known;
};

/** Keeps the books while a command is run again and again under one host. */
class Experiment<G extends Shapes> {
  private readonly ledger: Ledger;
  private readonly query: Query<G>;
  private readonly host: OddsHost;
  private unused: string | undefined;
  private usedUp = false;

  constructor(query: Query<G>, host: OddsHost) {
    const { rules, state } = query;
    this.ledger = new Ledger(state.cast.map((character) => rules.vitals(state, character)));
    this.query = query;
    this.host = host;
  }

  readonly run = (fork: State<G>): boolean | undefined =>
    this.query.rules.run(fork, this.query.command, this.host);

  readonly count = (after: State<G>, succeeded: boolean | undefined, { common, apart }: Weights): void => {
    const { ledger } = this;
    const { rules, state } = this.query;
    state.cast.forEach(({ id }, index) => {
      const character = after.cast[index]?.id === id ? after.cast[index] : findCharacter(after, id);
      if (!character) return;
      const own = apart.get(id);
      if (own) ledger.addFate(index, rules.vitals(after, character), own);
      if (common) ledger.setFate(index, own ? undefined : rules.vitals(after, character));
    });
    for (const { who, what } of this.host.notes) {
      const weight = apart.get(who) ?? common;
      if (weight)
        ledger.addNote(
          state.cast.findIndex(({ id }) => id === who),
          what,
          weight,
        );
    }
    if (common) ledger.addPath(succeeded, common);
    this.unused = this.host.unused;
    this.usedUp ||= this.unused === undefined;
  };

  /** A script may give a roll that only some paths reach, but not one that none does. */
  finish(samples: number | null): Odds {
    const { ledger, host, query } = this;
    if (!this.usedUp && this.unused !== undefined) {
      const asked = host.asked.size > 0 ? listOf([...host.asked].map(words)) : 'nothing';
      refuse(say('refusal.unused-dice', { purpose: words(this.unused), asked }));
    }
    const cast = query.state.cast.map(({ id }, index) => ({ id, ...ledger.oddsOf(index) }));
    return { success: ledger.success, cast, samples };
  }
}

function enumerate<G extends Shapes>(
  query: Query<G>,
  mostPaths: number,
  shortcuts: readonly Shortcut[],
): Odds {
  const host = new EnumeratingHost(query.known, mostPaths, shortcuts);
  const experiment = new Experiment(query, host);
  try {
    host.walk(query.stamp, experiment.run, experiment.count);
  } catch (error) {
    if (!(error instanceof NoShortcut)) throw error;
    return enumerate(
      query,
      mostPaths,
      shortcuts.filter((each) => each !== error.shortcut),
    );
  }
  return experiment.finish(null);
}

class SamplingHost extends OddsHost {
  private readonly die = seededDie('odds');

  protected openRoll(dice: Dice): Roll {
    return rollWith(this.die, dice);
  }
}

function estimate<G extends Shapes>(query: Query<G>, samples: number): Odds {
  const host = new SamplingHost(query.known);
  const experiment = new Experiment(query, host);
  const weights: Weights = { common: { ways: 1n, outOf: BigInt(samples) }, apart: new Map() };
  for (let sample = 0; sample < samples; sample++) {
    host.begin();
    const fork = query.stamp();
    experiment.count(fork, experiment.run(fork), weights);
  }
  return experiment.finish(samples);
}

/**
 * The odds of a command, found by running the real rules for every roll. It changes nothing, and throws a
 * `Refusal` if the command would be refused. Choices that aren't known are the tactic's, and the gentle switch is off.
 */
export function oddsOf<G extends Shapes>(
  rules: Query<G>['rules'],
  state: State<G>,
  command: G['command'],
  known: Known = {},
  effort: Effort = THOROUGH,
): Odds {
  const stamp = stampOf(rules, { ...state, settings: { ...state.settings, gentle: false } });
  const query = { rules, state: stamp(), stamp, command, known };
  const cost = Math.max(1, Math.ceil(state.cast.length / USUAL_CAST));
  try {
    return enumerate(query, effort.paths / cost, effort.shortcuts ?? SHORTCUTS);
  } catch (error) {
    if (error !== TOO_MANY) throw error;
    return estimate(query, Math.ceil(effort.samples / cost));
  }
}
