import { compare } from 'fast-json-patch/commonjs/duplex.js';
import type { State } from '../engine/state.ts';
import { entriesOf, type Found } from '../files/campaign/export.ts';
import { unlessDamaged } from '../files/campaign/inspect.ts';
import { actionOf } from '../table/entry.ts';
import { patched } from '../table/patch.ts';
import type { Entry, Patch } from '../table/record.ts';
import { changedDefaults, type StoredState } from '../table/stored-state.ts';

type Place = Pick<StoredState, 'changes'>;

const isChange = ({ path }: Patch[number]): boolean => path.startsWith('/changes/');

const moved = (place: Place, patch: Entry['undo']): Place =>
  unlessDamaged(() => patched(place, (patch ?? []).filter(isChange))) ?? place;

/** The group's changes as they were at the journal's start. */
async function firstPlace(campaign: Found): Promise<Place> {
  const { state, cursor } = campaign.head;
  const patches: Entry['undo'][] = [];
  for await (const { number, undo } of entriesOf(campaign))
    if (number <= cursor && undo?.some(isChange)) patches.push(undo);
  return patches.reduceRight(moved, { changes: state.changes });
}

function withWholeTables({ game, state }: Found, entry: Entry, from: Place, to: Place): Entry {
  const [before, after] = [changedDefaults(game, from.changes), changedDefaults(game, to.changes)];
  const recast = (patch: Entry['undo'], a: object, b: object): Entry['undo'] =>
    patch && [...patch.filter((operation) => !isChange(operation)), ...(compare(a, b) as Patch)];
  const command = unlessDamaged(() => actionOf(game, entry, { ...state, ...after } as State).command);
  return {
    ...entry,
    action: command ? { ...entry.action, command } : entry.action,
    redo: recast(entry.redo, before, after),
    undo: recast(entry.undo, after, before),
  };
}

/**
 * The JSON of `GET /api/campaigns/ID`. Programs get a state with whole tables and options, and patches and commands
 * to match, whatever the form in which they are stored.
 */
export async function* wholeCampaignJson(campaign: Found): AsyncGenerator<string> {
  const { pending, cursor } = campaign.head;
  let place = await firstPlace(campaign);
  yield `${JSON.stringify({ state: campaign.state, pending, cursor }).slice(0, -1)},"journal":[`;
  for await (const stored of entriesOf(campaign)) {
    const isAboutTables = stored.action.command.do === 'set-table' || stored.redo?.some(isChange);
    const entry = isAboutTables
      ? withWholeTables(campaign, stored, place, (place = moved(place, stored.redo)))
      : stored;
    yield (entry.number > 1 ? ',' : '') + JSON.stringify(entry);
  }
  yield ']}';
}
