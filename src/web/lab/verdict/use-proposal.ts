import { useEffect, useRef, useState } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import { same } from '../../../engine/same.ts';
import type { Level } from '../../../engine/simulation/levels.ts';
import type { Recruit } from '../../../engine/state.ts';
import type { Text } from '../../../engine/text.ts';
import { useTable } from '../../app/table-context.ts';
import { MOST_FOES } from '../plan.ts';
import { CORES, withSimulators } from '../workers.ts';
import type { Judge } from './judge.ts';
import { mixOf } from './mix.ts';
import { propose } from './propose.ts';
import { failureOf } from './use-verdict.ts';

type Picks = readonly Recruit[];

/** What was last said, of which picks. `own` are the GM's own numbers, which a proposal may have replaced. */
type Said = {
  readonly judge: Judge;
  readonly picks: Picks;
  readonly own: Picks;
  readonly note: Text;
  readonly seeking?: Level;
};

type Proposing = Partial<Pick<Said, 'note' | 'seeking'>> & { makeIt(this: void, level: Level): void };

/** "Make it easy, fair or deadly". A change to the picks or the table calls a search off. */
export function useProposal(judge: Judge, picks: Picks, onChange: (picks: Picks) => void): Proposing {
  const { game, state } = useTable();
  const [said, setSaid] = useState<Said>();
  const search = useRef<AbortController>(undefined);
  const change = useRef(onChange);
  useEffect(() => {
    change.current = onChange;
  });
  const key = JSON.stringify(picks);
  useEffect(() => () => search.current?.abort(), [judge, key]);
  const current = said?.judge === judge && same(said.picks, picks) ? said : undefined;
  if (said?.seeking && !current) setSaid(undefined);

  const makeIt = (level: Level): void => {
    search.current?.abort();
    const { signal } = (search.current = new AbortController());
    // One of each says little of the mix, so a second proposal sets out from the same numbers as the first.
    const asked = { judge, picks, own: current?.own ?? picks };
    setSaid({ ...asked, note: 'verdict.seeking', seeking: level });
    const limit = Math.min(MOST_FOES, LIMITS.cast - state.cast.length);
    void withSimulators(CORES, (simulators) =>
      propose(judge, mixOf(game.rules, state, asked.own), level, limit, { simulators, signal }),
    )
      .catch((error: unknown) => ({ picks: undefined, note: failureOf(error) }))
      .then((proposal) => {
        if (signal.aborted) return;
        setSaid({ ...asked, picks: proposal.picks ?? picks, note: proposal.note });
        if (proposal.picks) change.current(proposal.picks);
      });
  };
  return { note: current?.note, seeking: current?.seeking, makeIt };
}
