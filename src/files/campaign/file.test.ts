import { describe, expect, test } from 'vitest';
import { readCampaignFile } from '../../../test/campaigns.ts';
import { playAt } from '../../../test/played-campaign.ts';
import { strictTranslators } from '../../../test/translators.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { FORMAT_VERSION } from '../../table/record.ts';
import { eventLines } from '../../text/narrate.ts';
import { namesIn } from '../../text/translator.ts';
import { translatorFor } from '../catalogues.ts';
import { BadInput, problemLine } from '../problem.ts';
import { writeCampaignFile } from './format.ts';
import { importCampaign } from './import.ts';
import { memoryStore } from './memory-store.ts';

const FIXTURES = import.meta.glob<string>('../../../test/fixtures/campaign-files/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', async (game) => {
  const table = await playAt(game);
  await table.act({ do: 'note', text: 'Åäö " \\ [[[ {{who}} \u0000 \r\n' });
  await table.playByTactics(5);
  await table.playUntilWaiting();
  const { pending: waiting, ...rest } = await table.campaign();
  // Revisions are a home's own, and begin again in the next.
  const campaign = { ...rest, pending: { ...waiting!, since: 0 } };
  const file = writeCampaignFile(campaign);

  test('a campaign comes back equal, with its journal and its waiting action', async () => {
    expect(await readCampaignFile(new TextEncoder().encode(file))).toEqual(campaign);
  });

  test('and also after an editor has indented it and saved it as UTF-16', async () => {
    const edited = `\uFEFF${JSON.stringify(JSON.parse(file), null, '\t').replaceAll('\n', '\r\n')}`;
    expect(await readCampaignFile(Buffer.from(edited, 'utf16le'))).toEqual(campaign);
    expect(await readCampaignFile(Buffer.from(edited, 'utf16le').swap16())).toEqual(campaign);
  });

  test.each([
    ['UTF-16 with no byte order mark', Buffer.from(file, 'utf16le')],
    ['the same, big-endian', Buffer.from(file, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(file.replace('"name":"', '"name":"Å'), 'latin1')],
  ])('one in %s is refused, with the advice to save it as UTF-8', async (_name, bytes) => {
    const { problems } = await readCampaignFile(bytes).catch((thrown) => thrown);
    expect(problemLine(await translatorFor(game, 'en'), problems[0])).toContain('save it again as UTF-8');
  });

  test('one whose bad bytes come after its head is refused for its encoding alone', async () => {
    const pieces = [Buffer.from(file.slice(0, 100)), Buffer.from(`Å${file.slice(100)}`, 'latin1')];
    await expect(importCampaign(memoryStore(), pieces)).rejects.toThrow('problem.campaign-encoding');
  });

  test('whatever random play leads to can be imported', async () => {
    const random = await playAt(game, undefined, 7);
    await random.playAtRandom(120);
    const played = await random.campaign();
    expect(await readCampaignFile(writeCampaignFile(played))).toEqual(played);
  });

  test.each([
    ['cut off', file.slice(0, file.length / 2), 'The file is cut off'],
    ['cut off at its last bracket', file.trimEnd().slice(0, -1), 'The file is cut off'],
    ['empty', '', 'The file is empty.'],
    ['foreign', '{"name":"some-package","version":1}', 'This is not a campaign exported from Rollunder.'],
    [
      'newer',
      file.replace(`"version":${FORMAT_VERSION}`, '"version":99'),
      'saved by a newer Rollunder (format 99',
    ],
    ['for another game', file.replace(`"game":"${game.id}"`, '"game":"chess"'), 'for the game “chess”'],
    ['no longer JSON', file.replace('"state":', '"state"'), 'no longer valid JSON'],
    ['damaged in its state', file.replace('"clock":', '"clock":"late","was":'), 'damaged at “state › clock”'],
    ['given a stray field', file.replace('"clock":', '"mood":1,"clock":'), 'damaged at “state › mood”'],
    ['damaged in its journal', file.replace('"number":2', '"number":3'), 'damaged at “journal”'],
    ['short of entries', file.replace(/"cursor":\d+/, '"cursor":999'), 'damaged at “cursor”'],
  ])('a file that is %s is refused with its cause', async (_, source, message) => {
    const error = await readCampaignFile(source).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(BadInput);
    expect(problemLine(await translatorFor(game, 'en'), (error as BadInput).problems[0]!)).toContain(message);
  });

  const versions = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

  test.each(versions)(
    'a file saved mid-action in format %i opens, reads, plays on and undoes to its start',
    async (version) => {
      const saved = await readCampaignFile(
        FIXTURES[`../../../test/fixtures/campaign-files/${game.id}-v${version}.json`]!,
      );
      for (const t of await strictTranslators(game))
        for (const { events, cast } of saved.journal)
          for (const event of events) eventLines(t, event, namesIn(cast));
      const resumed = await playAt(game, saved);
      expect(resumed.view().pending?.questions).not.toEqual([]);
      await resumed.finish();
      await resumed.playByTactics(3);
      expect((await resumed.campaign()).cursor).toBe(saved.cursor + 4);
      while (resumed.view().last) await resumed.send({ type: 'undo' });
      const { state } = resumed.view();
      expect(game.rules.round(state)).toBeNull();
      expect(state.cast.map((character) => game.rules.vitals(state, character).harm)).toEqual(
        state.cast.map(() => 0),
      );
    },
  );
});
