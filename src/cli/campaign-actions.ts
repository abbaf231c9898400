import { statSync } from 'node:fs';
import { type Text, say, words } from '../engine/text.ts';
import { find, type Found, wholeCampaign } from '../files/campaign/export.ts';
import { exportFile } from '../files/campaign/file.ts';
import { lossesOf } from '../files/campaign/losses.ts';
import { memoryStore } from '../files/campaign/memory-store.ts';
import { reject } from '../files/problem.ts';
import { COMMON_WORDS } from '../files/reading/vocabulary.ts';
import { writeRecap } from '../files/recap.ts';
import { writeReproduction } from '../files/reproduce.ts';
import { isGameId } from '../games/index.ts';
import { readStore, withStore } from '../server/storage/data-folder.ts';
import { importStream } from '../server/storage/import-stream.ts';
import { Shelf } from '../server/storage/shelf.ts';
import type { CampaignSummary, Imported } from '../table/connection.ts';
import type { Store } from '../table/store.ts';
import { type Cli, Failure } from './cli.ts';
import { deliver } from './deliver.ts';
import { blame, streamInput } from './input.ts';
import { inDataFolder } from './serve.ts';

export type DataOptions = { readonly data?: string };
export type ListOptions = DataOptions & { readonly json?: boolean };
export type OutOptions = DataOptions & { readonly out?: string };
export type ExportOptions = OutOptions & { readonly backup?: boolean; readonly pictures?: boolean };
export type RecapOptions = OutOptions & { readonly players?: boolean; readonly details?: boolean };

const onShelf = <T>(cli: Cli, { data }: DataOptions, work: (shelf: Shelf) => Promise<T>): Promise<T> =>
  inDataFolder(cli, data, (folder) => readStore(folder, (store) => work(new Shelf(folder, store))));

function problemOf({ id, problem, backup }: CampaignSummary): Text | undefined {
  if (problem !== 'damaged') return problem && 'refusal.newer-campaign';
  if (backup === undefined) return 'cli.damaged.no-backup';
  return say('cli.damaged', { id: words(id), date: words(backup.slice(0, 10)) });
}

async function named(shelf: Shelf, wanted: string): Promise<CampaignSummary> {
  const campaigns = await shelf.list();
  const names = COMMON_WORDS.lexicon(campaigns.map(({ id, name }) => ({ id, name })));
  const { id } = names.require(wanted, {}, 'cli.no-such-campaign');
  return campaigns.find((each) => each.id === id) ?? reject('refusal.no-such-campaign');
}

function sound(cli: Cli, shelf: Shelf, campaign: CampaignSummary): Promise<Found> {
  const problem = problemOf(campaign);
  if (problem) throw new Failure(cli.t.text(problem), 1);
  return find(shelf.store, campaign.id);
}

async function fromFile(cli: Cli, store: Store, file: string): Promise<Imported> {
  const imported = await importStream(store, streamInput(file)).catch((error: unknown) =>
    blame(file, cli.t, error),
  );
  for (const loss of lossesOf(imported)) cli.warn(cli.t.text(loss));
  return imported;
}

const isFile = (wanted: string): boolean =>
  wanted === '-' ||
  /\.(json|zip)$/i.test(wanted) ||
  (statSync(wanted.slice(0, 255), { throwIfNoEntry: false })?.isFile() ?? false);

/** Writes what `tell` makes of a campaign in the data folder or in a file. */
async function retell(
  cli: Cli,
  wanted: string,
  options: OutOptions,
  tell: (campaign: Found) => Promise<string>,
): Promise<void> {
  const store = memoryStore();
  const campaign = isFile(wanted) ? await find(store, (await fromFile(cli, store, wanted)).id) : undefined;
  const text = campaign
    ? await tell(campaign)
    : await onShelf(cli, options, async (shelf) => tell(await sound(cli, shelf, await named(shelf, wanted))));
  await deliver(cli, [text], options.out);
}

export async function list(cli: Cli, options: ListOptions): Promise<void> {
  const campaigns = await onShelf(cli, options, (shelf) => shelf.list());
  if (options.json) {
    const fields = campaigns.map(({ id, name, game, updated, actions, problem, backup }) => ({
      id,
      name,
      game,
      updated,
      actions,
      problem,
      backup,
    }));
    return cli.printJson({ campaigns: fields });
  }
  if (campaigns.length === 0) return cli.print(cli.t.text('cli.no-campaigns'));
  for (const campaign of campaigns) {
    const { id, name, game, updated, actions } = campaign;
    const problem = problemOf(campaign);
    if (problem || !isGameId(game)) {
      cli.print(`${id}  ${name || '?'}: ${cli.t.text(problem ?? 'cli.damaged.no-backup')}`);
      continue;
    }
    const facts = [
      cli.t.text(`game.${game}`),
      cli.t.message('cli.actions', { count: actions }),
      updated.slice(0, 10),
    ];
    cli.print(`${id}  ${name} (${facts.join(', ')})`);
  }
}

export const exportCampaign = (cli: Cli, wanted: string, options: ExportOptions): Promise<void> =>
  onShelf(cli, options, async (shelf) => {
    const campaign = await named(shelf, wanted);
    const { backup, pictures, out } = options;
    let [count, missingPictures] = [0, 0];
    const settings = { pictures, onLostPicture: () => missingPictures++ };
    const { kind, pieces } = backup
      ? await shelf.exportBackup(campaign.id, settings)
      : await exportFile(await sound(cli, shelf, campaign), { ...settings, onDamage: () => count++ });
    await deliver(cli, pieces, out);
    if (out !== undefined && /\.(json|zip)$/i.test(out) && !out.toLowerCase().endsWith(kind))
      cli.warn(cli.t.message(`campaign.written-as.${kind}`, { file: words(out) }));
    for (const loss of lossesOf({ name: campaign.name, damaged: count, undoEnds: 0, missingPictures }))
      cli.warn(cli.t.text(loss));
  });

export async function add(cli: Cli, file: string, options: ListOptions): Promise<void> {
  const { id, name, damaged, undoEnds, missingPictures } = await inDataFolder(cli, options.data, (folder) =>
    withStore(folder, (store) => fromFile(cli, store, file)),
  );
  if (options.json)
    cli.printJson({ id, name, ...(damaged + undoEnds > 0 && { damaged, undoEnds }), missingPictures });
  else cli.print(cli.t.message('cli.imported', { name: words(name), id: words(id) }));
}

export const recap = (cli: Cli, wanted: string, options: RecapOptions): Promise<void> =>
  retell(cli, wanted, options, async (campaign) => {
    const { game } = campaign;
    const { players: forPlayers, details } = options;
    const t = await cli.gameTranslator(game);
    return writeRecap(game, await wholeCampaign(campaign), t, { forPlayers, details });
  });

export const reproduce = (
  cli: Cli,
  wanted: string,
  asked: number | undefined,
  options: OutOptions,
): Promise<void> =>
  retell(cli, wanted, options, async (campaign) => {
    const { game, head } = campaign;
    const number = asked ?? head.cursor;
    const latest = await wholeCampaign(campaign, Math.max(1, Math.min(number, head.cursor)));
    return writeReproduction(game, latest, number, await cli.gameTranslator(game));
  });
