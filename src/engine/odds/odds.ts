import { findCharacter } from '../cast.ts';
import type { Dice, Roll } from '../dice.ts';
import { rollWith, seededDie } from '../random.ts';
import { refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import { type Blanks, stampOf } from '../stamp.ts';
import type { Shapes, State } from '../state.ts';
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

const THOROUGH: Effort = { paths: 3_000_000, samples: 100_000 };

/** An effort is for a cast of up to this size. Each run of a larger one costs more, so it gets fewer. */
const USUAL_CAST = 20;

type Query<G extends Shapes> = {
  readonly rules: Pick<Rules<G>, 'run' | 'vitals'> & Blanks<G>;
  readonly state: State<G>;
  readonly stamp: () => State<G>;
  readonly command: G['command'];
  readonly known: Known;
};

/** Runs a command again and again under one host, and keeps the books. */
class Experiment<G extends Shapes> {
  private readonly ledger: Ledger;
  private readonly query: Query<G>;
  private readonly host: OddsHost;
  private after: State<G>;
  private unused: string | undefined;
  private usedUp = false;

  constructor(query: Query<G>, host: OddsHost) {
    const { rules, state } = query;
    this.ledger = new Ledger(state.cast.map((character) => rules.vitals(state, character)));
    this.query = query;
    this.host = host;
    this.after = state;
  }

  run(): boolean | undefined {
    const { rules, stamp, command } = this.query;
    this.after = stamp();
    return rules.run(this.after, command, this.host);
  }

  count(succeeded: boolean | undefined, weight: Weight): void {
    const { after, ledger, query } = this;
    query.state.cast.forEach(({ id }, index) => {
      const character = after.cast[index]?.id === id ? after.cast[index] : findCharacter(after, id);
      if (character) ledger.setFate(index, query.rules.vitals(after, character));
    });
    ledger.addPath(succeeded, weight);
    this.unused = this.host.unused;
    this.usedUp ||= this.unused === undefined;
  }

  /** A script may give a roll that only some paths reach, but not one that none does. */
  finish(): Ledger {
    if (this.usedUp || this.unused === undefined) return this.ledger;
    const asked = this.host.asked.size > 0 ? listOf([...this.host.asked].map(words)) : 'nothing';
    return refuse(say('refusal.unused-dice', { purpose: words(this.unused), asked }));
  }
}

function enumerate<G extends Shapes>(query: Query<G>, mostPaths: number): Odds {
  let paths = 0;
  function pass(host: EnumeratingHost): Ledger {
    const experiment = new Experiment(query, host);
    host.walk((trail) => {
      if (++paths > mostPaths) throw TOO_MANY;
      experiment.count(experiment.run(), trail.weight);
    });
    return experiment.finish();
  }

  const host = new EnumeratingHost(query.known);
  const shared = pass(host);
  const cast = query.state.cast.map(({ id }, index) => {
    const ledger = host.passedOver.has(id) ? pass(new EnumeratingHost(query.known, id)) : shared;
    return { id, ...ledger.oddsOf(index) };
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
  const experiment = new Experiment(query, host);
  const weight = { ways: 1n, outOf: BigInt(samples) };
  for (let sample = 0; sample < samples; sample++) {
    host.begin();
    experiment.count(experiment.run(), weight);
  }
  const ledger = experiment.finish();
  return {
    success: ledger.success,
    cast: query.state.cast.map(({ id }, index) => ({ id, ...ledger.oddsOf(index) })),
    samples,
  };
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
    return enumerate(query, effort.paths / cost);
  } catch (error) {
    if (error !== TOO_MANY) throw error;
    return estimate(query, Math.ceil(effort.samples / cost));
  }
}
