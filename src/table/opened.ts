import { z } from 'zod';
import type { Game } from '../engine/game.ts';
import { refuse } from '../engine/refusal.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { State } from '../engine/state.ts';
import { isGameId, loadGame } from '../games/index.ts';
import { pendingOf, queueOf } from './queue.ts';
import { type CampaignRecord, FORMAT_VERSION, type Head, recordSchema } from './record.ts';
import { wholeState } from './stored-state.ts';

/** A record that has been checked, and its state with whole tables and options. */
export type Opened = { readonly record: CampaignRecord; readonly state: State };

const outline = z.object({ version: z.int().min(1), state: z.object({ game: z.string() }) });

/** The format version of a record that this release can read. */
export function versionOf(stored: unknown): number {
  const { version } =
    outline.pick({ version: true }).safeParse(stored).data ?? refuse('refusal.damaged-campaign');
  return version > FORMAT_VERSION ? refuse('refusal.newer-campaign') : version;
}

export async function gameOf(stored: unknown): Promise<Game> {
  versionOf(stored);
  const id = outline.safeParse(stored).data?.state.game ?? '';
  return isGameId(id) ? loadGame(id) : refuse('refusal.damaged-campaign');
}

/** A waiting action is run again from its start, so its command must be one of today's. */
export function finishable(game: Game, pending: Head['pending']): Head['pending'] {
  const isCurrent = (command: unknown): boolean => schemasOf(game).command.safeParse(command).success;
  return pendingOf(
    queueOf(pending).filter(({ action }) => [action.command, ...(action.also ?? [])].every(isCurrent)),
  );
}

export function opened(game: Game, stored: unknown): Opened {
  if (versionOf(stored) < FORMAT_VERSION) refuse('refusal.not-upgraded');
  try {
    const record = recordSchema.parse(stored);
    const pending = finishable(game, record.pending);
    return { record: { ...record, pending }, state: wholeState(game, record.state) };
  } catch (error) {
    if (error instanceof z.ZodError) refuse('refusal.damaged-campaign');
    throw error;
  }
}
