// Lists the message keys and rule ids that this version is the first to store. Run it once, when releasing.
import { writeFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import en from '../src/engine/messages/en.ts';
import { rulesOf } from '../src/engine/reference.ts';
import type { Catalogue } from '../src/engine/text.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';

type Scope = { messages: Record<string, string[]>; rules: string[] };

const FOLDER = 'test/contracts/stored-messages';

/** Wordings that are chosen when a screen is drawn. Any other may be in an event, a sum or a question. */
const NEVER_STORED =
  /^(offer|form|ask|group|ending|evening|pride|tale|story|maker|origin|role|talent|tactic|simulation|foe|example|hint|card|problem|remark|board)\.|\.unknown(_\w+)?$/;

const earlier = readdirSync(FOLDER).map(
  (file) => JSON.parse(readFileSync(join(FOLDER, file), 'utf8')) as Record<string, Scope | undefined>,
);

function newIn(scope: string, catalogue: Catalogue, rules: readonly string[]): Scope {
  const known = earlier.flatMap((release) => [release['shared'], release[scope]].filter((each) => !!each));
  const messages: Scope['messages'] = {};
  for (const wording of Object.keys(catalogue).toSorted()) {
    const key = wording.replace(/_(one|other)$/, '');
    if (NEVER_STORED.test(key) || known.some((each) => key in each.messages)) continue;
    const values = [...(catalogue[wording] ?? '').matchAll(/\{\{(\w+)\}\}/g)].map(([, name = '']) => name);
    if (key !== wording) values.push('count');
    messages[key] = [...new Set([...(messages[key] ?? []), ...values])].toSorted();
  }
  return { messages, rules: rules.filter((id) => !known.some((each) => each.rules.includes(id))) };
}

const scopes: Record<string, Scope> = { shared: newIn('shared', en, []) };
for (const game of await Promise.all(GAME_IDS.map(loadGame))) {
  const rules = rulesOf(await game.reference.en()).map(({ id }) => id);
  scopes[game.id] = newIn(game.id, await game.messages.en(), rules);
}
const path = join(FOLDER, `${manifest.version}.json`);
writeFileSync(path, `${JSON.stringify(scopes, null, 2)}\n`, { flag: 'wx' });
console.log(path);
