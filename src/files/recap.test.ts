import { expect, test } from 'vitest';
import { playAt } from '../../test/played-campaign.ts';
import { newState } from '../engine/new-state.ts';
import { loadGame } from '../games/index.ts';
import { translatorFor } from './catalogues.ts';
import { writeRecap } from './recap.ts';

const game = await loadGame('tassar');
const t = await translatorFor(game, 'en');
const sheet = game.content.templates.average;
const cast = [
  { id: 'hero', name: '<b>*Vide*', sheet },
  { id: 'foe', name: '1. [Owl](x)', side: 'foes', sheet },
  { id: 'spy', name: 'Lurker', side: 'foes', hidden: true, sheet },
];
const table = await playAt(game, newState(game, { name: '# The _mill_', cast }));
await table.act({ do: 'attack', by: 'foe', target: 'hero' });
await table.act({ do: 'damage', who: 'spy', amount: 1 });
await table.act({ do: 'configure', notes: 'Plans' });
await table.act({ do: 'note', text: 'Rain.\n\n# Not a heading, ![nor](http://example.org) a picture' });
await table.act({ do: 'note', text: 'Taken back' });
await table.send({ type: 'undo' });
const played = await table.campaign();
const times = ['2031-03-01T12:00:00Z', '2031-03-01T12:30:00Z', '2031-03-08T12:00:00Z'];
const campaign = {
  ...played,
  journal: played.journal.map((entry, at) => ({ ...entry, at: times[at] ?? times[2]! })),
};

test('the recap has a heading for each evening, and nothing that users wrote becomes markup', () => {
  const recap = writeRecap(game, campaign, t);
  expect(recap.match(/^#.*/gm)).toEqual([
    String.raw`# \# The \_mill\_`,
    expect.stringMatching(/^## \d March 2031$/),
    expect.stringMatching(/^## \d March 2031$/),
    '## How the heroes stand',
  ]);
  expect(recap).toContain(String.raw`- 1\. [Owl\](x) thrusts a dagger at \<b\>\*Vide\*`);
  expect(recap).toContain(String.raw`- Rain. \# Not a heading, ![nor\](http\://example.org) a picture`);
});

test('it leaves out bookkeeping and what was undone', () => {
  expect(writeRecap(game, campaign, t)).not.toMatch(/settings|Plans|Taken back/);
});

test('the players’ recap keeps the secrets that the GM’s has', () => {
  const secrets = /Lurker|Chance:/g;
  expect(new Set(writeRecap(game, campaign, t, { details: true }).match(secrets))).toEqual(
    new Set(['Lurker', 'Chance:']),
  );
  expect(writeRecap(game, campaign, t, { details: true, forPlayers: true })).not.toContain('Lurker');
});
