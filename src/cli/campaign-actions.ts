import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { say, words } from '../engine/text.ts';
import { readCampaignFile, writeCampaignFile } from '../files/campaign-file.ts';
import { FILE_LIMITS } from '../files/limits.ts';
import { quote, reject } from '../files/problem.ts';
import { COMMON_WORDS } from '../files/reading/vocabulary.ts';
import { writeRecap } from '../files/recap.ts';
import { writeReproduction } from '../files/reproduce.ts';
import { loadGame } from '../games/index.ts';
import { withStore } from '../server/storage/data-folder.ts';
import type { Campaign } from '../table/record.ts';
import { addCampaign, readCampaign, type Store } from '../table/store.ts';
import type { DataOptions, ExportOptions, ListOptions, RecapOptions } from './campaigns.ts';
import { type Cli, Failure } from './cli.ts';
import { blame, readInput } from './input.ts';
import { inDataFolder } from './serve.ts';

const inStore = <T>(cli: Cli, { data }: DataOptions, work: (store: Store) => Promise<T>): Promise<T> =>
  inDataFolder(cli, data, (folder) => withStore(folder, work));

/** A server may be playing on while the journal is read, and then it is read again. */
async function readAtRest(store: Store, id: string): Promise<Campaign | undefined> {
  for (;;) {
    const before = await store.load(id);
    const campaign = await readCampaign(store, id);
    if ((await store.load(id))?.revision === before?.revision) return campaign;
  }
}

const stored = (cli: Cli, wanted: string, options: DataOptions): Promise<Campaign> =>
  inStore(cli, options, async (store) => {
    const names = COMMON_WORDS.lexicon((await store.list()).map(({ id, name }) => ({ id, name })));
    const { id } = names.require(wanted, {}, 'cli.no-such-campaign');
    return (await readAtRest(store, id)) ?? reject(say('cli.no-such-campaign', { word: quote(wanted) }));
  });

const fromFile = (cli: Cli, file: string): Promise<Campaign> =>
  readInput(file, FILE_LIMITS.campaignBytes)
    .then(readCampaignFile)
    .catch((error: unknown) => blame(file, cli.t, error));

const isFile = (wanted: string): boolean =>
  wanted === '-' ||
  /\.json$/i.test(wanted) ||
  (statSync(wanted.slice(0, 255), { throwIfNoEntry: false })?.isFile() ?? false);

const anywhere = (cli: Cli, wanted: string, options: DataOptions): Promise<Campaign> =>
  isFile(wanted) ? fromFile(cli, wanted) : stored(cli, wanted, options);

async function deliver(cli: Cli, text: string, { out }: ExportOptions): Promise<void> {
  if (out === undefined) return cli.printFile(text);
  const file = words(out);
  await writeFile(out, text, { flag: 'wx' }).catch(({ code = '' }: NodeJS.ErrnoException) => {
    if (code === 'EEXIST') throw new Failure(cli.t.message('cli.exists', { file }), 2);
    throw new Failure(cli.t.message('cli.unwritable', { file, cause: words(code) }), 1);
  });
  cli.warn(cli.t.message('cli.written', { file }));
}

export async function list(cli: Cli, options: ListOptions): Promise<void> {
  const summaries = await inStore(cli, options, (store) => store.list());
  const campaigns = summaries.map(({ id, name, game, updated, actions }) => ({
    id,
    name,
    game,
    updated,
    actions,
  }));
  if (options.json) return cli.printJson({ campaigns });
  if (campaigns.length === 0) return cli.print(cli.t.text('cli.no-campaigns'));
  for (const { id, name, game, updated, actions } of campaigns) {
    const facts = [
      cli.t.text(`game.${game}`),
      cli.t.message('cli.actions', { count: actions }),
      updated.slice(0, 10),
    ];
    cli.print(`${id}  ${name} (${facts.join(', ')})`);
  }
}

export async function exportCampaign(cli: Cli, wanted: string, options: ExportOptions): Promise<void> {
  await deliver(cli, writeCampaignFile(await stored(cli, wanted, options)), options);
}

export async function importCampaign(cli: Cli, file: string, options: ListOptions): Promise<void> {
  const campaign = await fromFile(cli, file);
  const id = await inStore(cli, options, (store) => addCampaign(store, campaign));
  const { name } = campaign.state;
  if (options.json) cli.printJson({ id, name });
  else cli.print(cli.t.message('cli.imported', { name: words(name), id: words(id) }));
}

export async function recap(cli: Cli, wanted: string, options: RecapOptions): Promise<void> {
  const campaign = await anywhere(cli, wanted, options);
  const game = await loadGame(campaign.state.game);
  const { players: forPlayers, details } = options;
  await deliver(
    cli,
    writeRecap(game, campaign, await cli.gameTranslator(game), { forPlayers, details }),
    options,
  );
}

export async function reproduce(
  cli: Cli,
  wanted: string,
  number: number | undefined,
  options: ExportOptions,
): Promise<void> {
  const campaign = await anywhere(cli, wanted, options);
  const game = await loadGame(campaign.state.game);
  await deliver(
    cli,
    await writeReproduction(game, campaign, number ?? campaign.cursor, await cli.gameTranslator(game)),
    options,
  );
}
