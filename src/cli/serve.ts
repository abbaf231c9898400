import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { words } from '../engine/text.ts';
import en from '../server/messages/en.ts';
import fi from '../server/messages/fi.ts';
import sv from '../server/messages/sv.ts';
import type { Outlet } from '../server/network.ts';
import type { Translator } from '../text/translator.ts';
import { wholeNumber } from './arguments.ts';
import { type Cli, Failure } from './cli.ts';

const DEFAULT_PORT = 2626;

type ServeOptions = {
  readonly port: number;
  readonly data?: string;
  readonly open: boolean;
  readonly host?: string;
  readonly publicUrl?: URL;
  readonly inviteOn?: Outlet;
  readonly newGmLink?: boolean;
};

const serverTranslator = (cli: Cli): Translator => cli.translator({ en, sv, fi }[cli.language]);

export const dataOption = (cli: Cli): Option =>
  new Option('--data <DIR>', serverTranslator(cli).text('server.option.data'));

/** Runs `work` on the folder that `--data` names, or on the user's own, and puts the server's refusals in words. */
export async function inDataFolder<T>(
  cli: Cli,
  data: string | undefined,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const { defaultFolder } = await import('../server/storage/data-folder.ts');
  try {
    return await work(resolve(data ?? defaultFolder()));
  } catch (error) {
    throw error instanceof Refusal ? new Failure(serverTranslator(cli).text(error.refused.reason), 1) : error;
  }
}

function parsePublicUrl(t: Translator, text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError(t.text('server.bad-url'));
  const { origin, pathname } = new URL(text);
  return new URL(pathname.replace(/\/?$/, '/'), origin);
}

function parseOutlet(t: Translator, text: string): Outlet {
  const [, name, address] = /^(?:([\w.-]+)=)?([\w.:-]+)$/.exec(text) ?? [];
  if (address === undefined) throw new InvalidArgumentError(t.text('server.bad-outlet'));
  return { address, name: name ?? address };
}

async function serve(cli: Cli, t: Translator, options: ServeOptions, folder: string): Promise<void> {
  const { startServer } = await import('../server/server.ts');
  const { port, host, publicUrl, inviteOn } = options;
  const server = await startServer({
    port,
    host,
    publicUrl,
    outlets: inviteOn && (() => [inviteOn]),
    data: folder,
    newGmToken: options.newGmLink,
    report(error) {
      if (error instanceof Refusal) cli.warn(t.text(error.refused.reason));
      else cli.warn((error instanceof Error && error.stack) || String(error));
    },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, server.close);
  const gmLink = (url: string): string => `${url}#/gm/${server.gmToken}`;
  cli.print(t.message('server.running', { url: words(server.url) }));
  for (const url of host !== undefined || publicUrl ? server.networkUrls : []) {
    cli.print(t.message('server.gm-link', { url: words(gmLink(url)) }));
  }
  cli.print(t.message('server.kept-in', { folder: words(folder) }));
  if (options.open) {
    const { default: open } = await import('open');
    // With no browser to open, the printed address will do.
    const opener = await open(publicUrl ? gmLink(publicUrl.href) : server.url).catch(() => undefined);
    opener?.on('error', () => {});
  }
}

async function restoreBackup(
  cli: Cli,
  t: Translator,
  wanted: string | undefined,
  folder: string,
): Promise<void> {
  const { listBackups } = await import('../server/storage/backups.ts');
  const backups = listBackups(folder);
  if (wanted === undefined) {
    if (backups.length === 0) return cli.print(t.message('server.restore.none', { folder: words(folder) }));
    const when = new Intl.DateTimeFormat(cli.language, { dateStyle: 'medium', timeStyle: 'short' });
    backups.forEach(({ name, at }, index) =>
      cli.print(`${String(index + 1).padStart(2)}  ${when.format(at)}  ${name}`),
    );
    return cli.print(t.text('server.restore.how'));
  }
  const { restore } = await import('../server/storage/restore.ts');
  const path = backups.find(({ name }, index) => [name, String(index + 1)].includes(wanted))?.path ?? wanted;
  const { kept, missingPictures } = await restore(folder, path);
  cli.print(t.message('server.restore.done', { backup: words(path) }));
  if (kept !== undefined) cli.print(t.message('server.restore.kept', { backup: words(kept) }));
  if (missingPictures > 0) cli.warn(t.message('server.restore.no-pictures', { count: missingPictures }));
}

export function registerServe(program: Command, cli: Cli): void {
  const t = serverTranslator(cli);
  program
    .command('serve', { isDefault: true })
    .description(t.text('server.about'))
    .option('--port <N>', t.text('server.option.port'), wholeNumber(cli, 0, 65_535), DEFAULT_PORT)
    .addOption(dataOption(cli))
    .option('--no-open', t.text('server.option.no-open'))
    .option('--host <ADDRESS>', t.text('server.option.host'))
    .option('--public-url <URL>', t.text('server.option.public-url'), (text) => parsePublicUrl(t, text))
    .option('--invite-on <[NAME=]ADDRESS>', t.text('server.option.invite-on'), (text) => parseOutlet(t, text))
    .option('--new-gm-link', t.text('server.option.new-gm-link'))
    .addHelpText(
      'after',
      cli.examples(
        'serve',
        'serve --port 8080 --data ./campaigns',
        'serve --no-open --public-url https://table.example.org/',
      ),
    )
    .action((options: ServeOptions) =>
      inDataFolder(cli, options.data, (folder) => serve(cli, t, options, folder)),
    );
  program
    .command('restore')
    .description(t.text('server.restore.about'))
    .argument('[BACKUP]', t.text('server.restore.backup'))
    .addOption(dataOption(cli))
    .addHelpText('after', cli.examples('restore', 'restore 1'))
    .action((wanted: string | undefined, { data }: { data?: string }) =>
      inDataFolder(cli, data, (folder) => restoreBackup(cli, t, wanted, folder)),
    );
}
