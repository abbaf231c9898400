import { findCharacter } from '../cast.ts';
import type { Dice, Roll } from '../dice.ts';
import { fork } from '../fork.ts';
import { rollWith, seededDie } from '../random.ts';
import { refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import { listOf, say, words } from '../text.ts';
import { EnumeratingHost, TOO_MANY } from './enumerating-host.ts';
import type { Fraction } from './fraction.ts';
import type { Known } from './given.ts';
import { type CharacterOdds, Ledger } from './ledger.ts';
import { OddsHost } from './odds-host.ts';
import type { Weight } from './trail.ts';

export type { CharacterOdds, Known };

export type Odds = {
  /** The chance that the check, attack or manoeuvre succeeds, or `null` if the command can't fail. */
  readonly success: Fraction | null;
  readonly cast: readonly CharacterOdds[];
  /** `null` when the odds are exact. Otherwise they are an estimate from this many random tries. */
  readonly samples: number | null;
};

/** Past `paths` sequences of rolls, the odds are estimated from `samples` random ones. */
export type Effort = { readonly paths: number; readonly samples: number };

export const THOROUGH: Effort = { paths: 2_000_000, samples: 100_000 };

type Query<G extends Shapes> = {
  readonly rules: Pick<Rules<G>, 'run' | 'vitals'>;
  readonly state: State<G>;
  readonly command: G['command'];
  readonly known: Known;
};

/** Runs a command again and again under one host, and keeps the books for some of the cast. */
class Experiment<G extends Shapes> {
  readonly ledger = new Ledger();
  private readonly query: Query<G>;
  private readonly host: OddsHost;
  private readonly watched;
  private after: State<G>;
  private unused: string | undefined;
  private usedUp = false;

  constructor(query: Query<G>, host: OddsHost, watched: readonly Character<G>[]) {
    this.query = query;
    this.host = host;
    this.after = query.state;
    this.watched = watched.map((each) => ({ id: each.id, before: query.rules.vitals(query.state, each) }));
  }

  readonly run = (): boolean | undefined => {
    this.after = fork(this.query.state);
    return this.query.rules.run(this.after, this.query.command, this.host);
  };

  readonly count = (succeeded: boolean | undefined, weight: Weight): void => {
    const ways = this.ledger.waysOf(weight);
    this.ledger.addResult(succeeded, ways);
    for (const { id, before } of this.watched) {
      const character = findCharacter(this.after, id);
      this.ledger.addFate(
        id,
        before,
        character ? this.query.rules.vitals(this.after, character) : before,
        ways,
      );
    }
    this.unused = this.host.unused;
    this.usedUp ||= this.unused === undefined;
  };

  /** A script may give a roll that only some paths reach, but not one that none does. */
  finish(): Ledger {
    if (this.usedUp || this.unused === undefined) return this.ledger;
    const asked = this.host.asked.size > 0 ? listOf([...this.host.asked].map(words)) : 'nothing';
    return refuse(say('refusal.unused-dice', { purpose: words(this.unused), asked }));
  }
}

function enumerate<G extends Shapes>(query: Query<G>, mostPaths: number): Odds {
  let paths = 0;
  function pass(host: EnumeratingHost, watched: readonly Character<G>[]): Ledger {
    const experiment = new Experiment(query, host, watched);
    host.walk(() => {
      if (++paths > mostPaths) throw TOO_MANY;
      return experiment.run();
    }, experiment.count);
    return experiment.finish();
  }

  const host = new EnumeratingHost(query.known);
  const shared = pass(host, query.state.cast);
  const cast = query.state.cast.map((character) => {
    const { id } = character;
    return (
      host.passedOver.has(id) ? pass(new EnumeratingHost(query.known, id), [character]) : shared
    ).oddsOf(id);
  });
  return { success: shared.success, cast, samples: null };
}

class SamplingHost extends OddsHost {
  private readonly die = seededDie('odds');

  protected openRoll(dice: Dice): Roll {
    return rollWith(this.die, dice);
  }
}

function estimate<G extends Shapes>(query: Query<G>, samples: number): Odds {
  const host = new SamplingHost(query.known);
  const experiment = new Experiment(query, host, query.state.cast);
  const weight = { ways: 1n, outOf: BigInt(samples) };
  for (let sample = 0; sample < samples; sample++) {
    host.begin();
    experiment.count(experiment.run(), weight);
  }
  const ledger = experiment.finish();
  return { success: ledger.success, cast: query.state.cast.map(({ id }) => ledger.oddsOf(id)), samples };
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
  const query = {
    rules,
    state: { ...state, settings: { ...state.settings, gentle: false } },
    command,
    known,
  };
  try {
    return enumerate(query, effort.paths);
  } catch (error) {
    if (error !== TOO_MANY) throw error;
    return estimate(query, effort.samples);
  }
}
