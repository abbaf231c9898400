import type { Game } from '../../engine/game.ts';
import type { State } from '../../engine/state.ts';
import { type Campaign, FORMAT_VERSION } from '../../table/record.ts';
import { storedForm } from '../../table/stored-state.ts';
import { printableJson } from '../../text/printable.ts';
import type { Unchecked } from './migrations.ts';
import { CAMPAIGN_FORMAT } from './recognise.ts';

const json = (value: unknown): string => printableJson(JSON.stringify(value ?? null));

/** JSON, with the format first so that a cut-off file is still recognised, and a line for each entry. */
export const fileOpening = ({ version, cursor, state, pending }: Unchecked): string =>
  [
    `{"format":"${CAMPAIGN_FORMAT}","version":${json(version)},"cursor":${json(cursor)},`,
    `"state":${json(state)},`,
    `"pending":${json(pending)},`,
    `"journal":[`,
  ].join('\n');

export const fileLine = (entry: unknown, number: number): string =>
  `${number > 1 ? ',' : ''}\n${json(entry)}`;

export const FILE_ENDING = '\n]}\n';

/** For a campaign that is in memory. One in a store is streamed by `exportPieces`. */
export function writeCampaignFile({ journal, ...head }: Campaign): string {
  const lines = journal.map((entry) => fileLine(entry, entry.number));
  return fileOpening({ ...head, version: FORMAT_VERSION }) + lines.join('') + FILE_ENDING;
}

export const newCampaign = (game: Game, state: State): Campaign => ({
  state: storedForm(game, state),
  pending: null,
  cursor: 0,
  journal: [],
});
