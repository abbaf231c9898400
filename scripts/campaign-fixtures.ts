// Saves a campaign of each game, in the middle of an action, in today's format.
import { mkdir, writeFile } from 'node:fs/promises';
import { newState } from '../src/engine/new-state.ts';
import { writeCampaignFile } from '../src/files/campaign/format.ts';
import { translatorFor } from '../src/files/catalogues.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { FORMAT_VERSION } from '../src/table/record.ts';
import { requireOpenFormat } from '../test/contracts/formats.ts';
import { playAt } from '../test/played-campaign.ts';

requireOpenFormat();
const folder = new URL(`../test/fixtures/campaign-files/`, import.meta.url);
await mkdir(folder, { recursive: true });

for (const game of await Promise.all(GAME_IDS.map(loadGame))) {
  const { text } = await translatorFor(game, 'en');
  const table = await playAt(game, newState(game, game.content.example(text)));
  const foe = { name: 'Reserve', side: 'foes', sheet: game.content.templates.weak };
  const [{ id: option, choices }] = game.options as [(typeof game.options)[number]];
  await table.act({ do: 'set-option', option, value: choices[1] });
  await table.act({ do: 'save-foe', foe });
  await table.act({ do: 'save-encounter', encounter: { name: 'Later', cast: [{ ...foe, count: 2 }] } });
  await table.act({ do: 'note', text: 'The evening begins.' });
  await table.act({ do: 'start-fight' });
  await table.playByTactics(6);
  await table.send({ type: 'undo' });
  await table.playUntilWaiting();
  const file = new URL(`${game.id}-v${FORMAT_VERSION}.json`, folder);
  await writeFile(file, writeCampaignFile(await table.campaign()));
}
