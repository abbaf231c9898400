import { expose } from 'comlink';
import { AT_THE_TABLE, type Known, type Odds, oddsOf } from '../../engine/odds/odds.ts';
import type { Command } from '../../engine/perform.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { State } from '../../engine/state.ts';
import { loadRules } from '../../games/rules.ts';

let latest: State | undefined;

const oddsWorker = {
  /** Without `state`, it is the one last sent. Gives `null` for a command that would be refused. */
  async odds(command: Command, known: Known, state = latest): Promise<Odds | null> {
    if (!state) throw new Error('No state has been sent');
    latest = state;
    try {
      return oddsOf(await loadRules(state.game), state, command, known, AT_THE_TABLE);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  },
};

export type OddsWorker = typeof oddsWorker;

expose(oddsWorker);
