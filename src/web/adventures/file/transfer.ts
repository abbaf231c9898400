// Loaded on a tap, with the code for zips.
import { refuse } from '../../../engine/refusal.ts';
import { say, type Text } from '../../../engine/text.ts';
import { type ImportPlan, planImport } from '../../../files/adventure/plan.ts';
import { readAdventure } from '../../../files/adventure/read.ts';
import { parcelOf, writeAdventure } from '../../../files/adventure/write.ts';
import { BadInput } from '../../../files/problem.ts';
import type { Bytes } from '../../../table/picture-store.ts';
import type { Translator } from '../../../text/translator.ts';
import { type TableInPlay, viewNow } from '../../app/table-context.ts';
import { allSent } from '../../drafts/outbox.ts';
import { download } from '../../files/download.ts';
import { type Reading, refused } from '../../files/read-file.ts';

export type Brought = ImportPlan & { readonly pictures: number; readonly missingPictures: number };

/** Gives nothing if the table refused it, which the table has then said. */
export async function importAdventure(
  table: TableInPlay,
  t: Translator,
  file: File,
): Promise<Reading<Brought> | undefined> {
  const { game, home, view } = table;
  if (!home) refuse('refusal.gm-link-needed');
  try {
    const parcel = await readAdventure(game, file);
    const planNow = (): ImportPlan => planImport(game, viewNow(table).state, parcel, (name) => t.text(name));
    // First to refuse before anything is stored, and again since the tables may change while pictures are sent.
    planNow();
    for (const [id, bytes] of parcel.pictures) await home.addPicture(view.campaign, id, bytes);
    const plan = planNow();
    const [command, ...also] = plan.commands;
    if (!(await table.act(command, { also }))) return undefined;
    const content = { ...plan, pictures: parcel.pictures.size, missingPictures: parcel.missingPictures };
    return { file: file.name, content, problems: [] };
  } catch (error) {
    return refused(file, t, error);
  }
}

/** Saves the file, and gives what is wrong with it, if anything. */
export async function exportAdventure(table: TableInPlay, adventureId: string): Promise<Text | undefined> {
  const { game, connection } = table;
  // What was being typed at the tap belongs in the file.
  await allSent();
  const { adventures, tables } = viewNow(table).state;
  const adventure = adventures?.find(({ id }) => id === adventureId) ?? refuse('refusal.no-such-adventure');
  const pictureOf = async (id: string): Promise<Bytes | undefined> => {
    const blob = await connection.picture(id, new AbortController().signal).catch(() => undefined);
    if (!blob && connection.current().status !== 'online') refuse('refusal.no-server');
    return blob && new Uint8Array(await blob.arrayBuffer());
  };
  const { zip, lost } = await writeAdventure(game, parcelOf(game, tables, adventure), pictureOf);
  download(adventure.name, 'zip', zip);
  try {
    await readAdventure(game, zip);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return say('adventure-file.unreadable', { reason: error.problems[0]?.reason ?? 'problem.invalid' });
  }
  return lost > 0 ? say('adventure-file.missing', { count: lost }) : undefined;
}
