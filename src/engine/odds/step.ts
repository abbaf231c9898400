import { isCampaignCommand, runCampaignCommand } from '../campaign-commands.ts';
import type { Game } from '../game.ts';
import type { Host } from '../host.ts';
import type { Command } from '../perform.ts';
import type { State } from '../state.ts';
import { type Known, type Odds, oddsOf } from './odds.ts';

/** The odds of any step of a scenario, be it the game's own command or one that edits the campaign. */
export function oddsOfStep(game: Game, state: State, command: Command, known?: Known): Odds {
  if (!isCampaignCommand(command)) return oddsOf(game.rules, state, command, known);
  const run = (fork: State, _: unknown, io: Host): undefined => {
    runCampaignCommand(game, fork, command, io);
  };
  return oddsOf({ ...game.rules, run }, state, command, known);
}
