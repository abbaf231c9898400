import { isCampaignCommand, runCampaignCommand } from './campaign-commands.ts';
import type { Game } from './game.ts';
import type { Host } from './host.ts';
import type { Shapes, State } from './state.ts';

/** A game's own command or a campaign command, already checked by `schemasOf(game).command`. */
export type Command = Shapes['command'];

/** Carries out one whole action, changing `state` in place. Run it on a fork if it may be refused. */
export function perform(game: Game, state: State, command: Command, io: Host): void {
  const wasLitInFight = state.spotlight !== undefined && game.rules.round(state) !== null;
  if (isCampaignCommand(command)) runCampaignCommand(game, state, command, io);
  else game.rules.run(state, command, io);
  game.rules.settle(state, io);
  // The fight's card takes its place.
  if (wasLitInFight && game.rules.round(state) === null) delete state.spotlight;
}
