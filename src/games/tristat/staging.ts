import type { Staging } from '../../engine/adventures/staging.ts';
import { putOn } from '../../engine/conditions/put-on.ts';
import { rules } from './rules.ts';
import { groupCheck } from './rules/check.ts';
import type { Command, TriStat } from './types.ts';

export const staging: Staging<TriStat> = {
  hasChases: false,

  together(_state, order, party) {
    return order.do === 'collision' ? ({ ...order, occupants: party } as Command) : undefined;
  },

  check: groupCheck,

  /** adventure/encounters: the figures for surprise are only in the book, so a condition stands in for them. */
  open(state, { heroes, surprised }, io) {
    for (const { status } of heroes) status.absent = null;
    for (const who of surprised) putOn(rules, state, who, { condition: 'surprised' }, io);
    rules.run(state, { do: 'start-fight' }, io);
  },
};
