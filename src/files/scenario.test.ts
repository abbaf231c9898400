import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { seededDie } from '../engine/random.ts';
import { translatorFor } from './catalogues.ts';
import { playSteps } from './play.ts';
import { BadInput, problemLine } from './problem.ts';
import { loadScenario } from './scenario.ts';
import { loadGame } from '../games/index.ts';

const CLEAN = `game: tassar
options: { failedDefence: no-effect }
cast:
  - name: Vide
    side: heroes
    strength: 6
    speed: 7
    knowledge: 4
    toughness: 6
    skills: { melee: { level: 2, chance: 9 }, dodge: 1 }
    weapons: [sword, sling]
    armour: light
  - name: Shrew
    count: 2
    side: foes
    strength: 4
    speed: 7
    knowledge: 3
    toughness: 6
    weapons: [dagger]
steps:
  - do: attack
    by: Vide
    target: Shrew 2
    defence: none
    dice: { attack: [2, 5] }
  - { do: pass-time, hours: 0.5, resting: false }
`;

async function played(source: string | Uint8Array | object) {
  return playSteps(await loadScenario(source), seededDie(1));
}

const t = await translatorFor(await loadGame('tassar'), 'en');

async function complaint(source: string | Uint8Array) {
  const error = await played(source).catch((thrown: unknown) => thrown);
  if (!(error instanceof BadInput)) throw error;
  return error.problems.map((problem) => problemLine(t, problem)).join('\n');
}

const changed = (...pairs: [string | RegExp, string][]) =>
  pairs.reduce((text, [from, to]) => {
    if (text.replace(from, to) === text) throw new Error(`Nothing to change: ${from}`);
    return text.replace(from, to);
  }, CLEAN);

test('a scenario numbers its foes, sets its options, has gentle off and plays its dice', async () => {
  const { state } = await played(CLEAN);
  expect(state.cast.map(({ name }) => name)).toEqual(['Vide', 'Shrew 1', 'Shrew 2']);
  expect(state).toMatchObject({
    options: { failedDefence: 'no-effect' },
    settings: { gentle: false },
    clock: 30,
  });
  // A margin of 2 and a sword's 4.
  expect(state.cast.map(({ status }) => status)).toMatchObject([{ wounds: 0 }, { wounds: 0 }, { wounds: 6 }]);
});

test.each<[string, string | Uint8Array]>([
  ['capitals', CLEAN.replaceAll(/\b(?!Vide|Shrew)[a-z][\w-]*/gi, (word) => word.toUpperCase())],
  ['names in another case', changed(['by: Vide', 'by: VIDE'], ['Shrew 2', 'shrew2'])],
  [
    'Swedish words',
    changed(
      ['game: tassar', 'spel: Tassar & Morrhår'],
      ['strength: 6', 'STY: 6'],
      ['sword', 'Svärd'],
      ['armour: light', 'Rustning: Lätt'],
      ['heroes', 'Hjältar'],
      ['false', 'nej'],
      ['none', 'ingen'],
    ),
  ],
  [
    'Finnish words',
    changed(
      ['cast:', 'hahmot:'],
      ['name: Vide', 'nimi: Vide'],
      ['sword', 'miekka'],
      ['foes', 'vastustajat'],
      ['false', 'ei'],
    ),
  ],
  ['“no” for no defence', changed(['defence: none', 'defence: no'])],
  ['American spelling', changed(['armour', 'armor'], ['defence: none', 'defense: none'])],
  ['a decimal comma, even between braces', changed(['0.5', '0,5'], ['speed: 7', 'speed: 7,0'])],
  ['numbers in quotes', changed(['speed: 7', 'speed: "7"'])],
  [
    'lists without brackets',
    changed(['[sword, sling]', 'sword, sling'], ['[dagger]', 'dagger'], ['[2, 5]', '2 5']),
  ],
  ['skills on one line', changed([/skills: .*/, 'skills: melee N2 CL 9, dodge 1'])],
  ['dice by name, in nested lists', changed(['[2, 5]', '{ vide: [[2, 5]] }'])],
  [
    'empty fields',
    changed(['    weapons: [dagger]', '    weapons: [dagger]\n    armour:\n    skills:\n    shield: none']),
  ],
  [
    'an anchor and a merge',
    changed(
      ['cast:', 'x-small: &small { speed: 7, toughness: 1 }\ncast:'],
      ['    speed: 7\n    knowledge: 3', '    <<: *small\n    knowledge: 3'],
    ),
  ],
  ['a code fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ['a no-break space after a key', changed(['game: ', 'game:\u00A0'])],
  [
    'JSON with a comment, tabs and a comma too many',
    `// Ours\n${JSON.stringify(parse(CLEAN), null, '\t').replace(/\n}$/, ',\n}')}`,
  ],
  ['document marks', `---\n${CLEAN}...\n`],
  ['tabs for indents', CLEAN.replaceAll(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
  ['no-break spaces for indents', CLEAN.replaceAll(/^ +/gm, (indent) => '\u00A0'.repeat(indent.length))],
  ['UTF-16 with Windows line ends', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(changed(['sword', 'svärd']), 'latin1')],
])('a file with %s plays like the clean one', async (_, source) => {
  expect(await played(source)).toEqual(await played(CLEAN));
});

describe('what is wrong is told with its line', () => {
  test.each([
    ['sword,', 'trebuchet,', '“trebuchet” is not known here. The nearest valid word is'],
    ['dodge: 1', 'dodge', 'line 10, “dodge”: One value belongs here.'],
    ['sword,', 'swrod,', 'line 11, “weapons”: “swrod” is not known here. Did you mean “sword”?'],
    ['speed: 7', 'sped: 7', 'line 7: There is no field “sped” here. Did you mean “speed”?'],
    ['    speed: 7\n', '', 'line 4: “speed” is missing.'],
    ['speed: 7', 'speed: quick', 'line 7, “speed”: “quick” is not a number.'],
    ['speed: 7', 'speed: 7,5', 'line 7, “speed”: “7,5” is not a whole number.'],
    ['speed: 7', 'speed: -1', 'line 7, “speed”: -1 is too little: the least is 0.'],
    ['knowledge: 4', 'SNA: 4', 'line 8: “SNA” is given twice.'],
    ['do: attack', 'do: atack', 'line 22, “do”: “atack” is not known here. Did you mean “attack”?'],
    ['by: Vide', 'by: Vida', 'line 23, “by”: Nobody in the cast is called “Vida”. Did you mean “Vide”?'],
    ['Shrew 2', 'Shrew', 'line 24, “target”: Nobody in the cast is called “Shrew”. Did you mean “Shrew 1”?'],
    [
      'defence: none',
      'defence: pleading',
      'line 25, “defence”: “pleading” is not known here. Here you can write none, parry, dodge',
    ],
    ['{ attack:', '{ atack:', 'line 26, “dice”: “atack” is not known here. Did you mean “attack”?'],
    ['[2, 5]', '[2, 5], defence: [1, 1]', 'line 22: What is given for “defence” was not all used.'],
    ['[2, 5]', '[2, 7]', 'line 22: The roll “attack” is 2d6'],
    ['0.5', '"1,500"', 'line 27, “hours”: “1,500” may be a decimal or thousands.'],
    [
      'no-effect',
      'no-efect',
      'line 2, “failedDefence”: “no-efect” is not known here. Did you mean “no-effect”?',
    ],
    ['tassar', 'tasar', 'line 1, “game”: “tasar” is not known here. Did you mean “tassar”?'],
    ['game: tassar', '', 'The file doesn’t say which game it is for.'],
    ['game: tassar', 'version: 2\ngame: chess', 'This was saved by a newer Rollunder'],
    ['    speed: 7', '   speed: 7', 'line 7: This can’t be read as YAML or JSON.'],
    ['resting: false }', 'resting: fa', 'line 27: A bracket, a quote, a comma or a colon is missing'],
    ['steps:', '---\nsteps:', 'line 21: A second document begins here.'],
    ['[dagger]', '*arms', 'line 20, “weapons”: Nothing above is marked “&arms”.'],
  ])('%j as %j', async (from, to, message) => {
    expect(await complaint(changed([from, to]))).toContain(message);
  });

  test('for each character at once', async () => {
    const lines = (await complaint(changed(['sling', 'slung'], ['dagger', 'digger']))).split('\n');
    expect(lines).toEqual([
      expect.stringMatching(/^line 11.*sling/),
      expect.stringMatching(/^line 20.*dagger/),
    ]);
  });

  test('a barred step names its characters, and can be forced', async () => {
    const barred = changed(['defence: none', 'defence: none\n    weapon: axe']);
    expect(await complaint(barred)).toMatch(/^line 22: .*Vide.*force: true/);
    const { log } = await played(barred.replace('weapon: axe', 'weapon: axe\n    force: true'));
    expect(log[0]!.events.map(({ key }) => key)).toContain('event.forced');
  });
});

test('later steps know the characters and rows that earlier ones add', async () => {
  const { state } = await played(`${CLEAN}
  - { do: set-table, table: Weapons, rows: [{ id: thorn, name: Rose thorn, attackValue: 1 }] }
  - { do: add, cast: [{ name: Toad, side: foes, STY: 5, SNA: 2, KUN: 2, TÅL: 8, weapons: rose thorn, wounds: 1 }] }
  - { do: damage, who: toad, amount: 2 }
  - { do: set-option, option: first aid, value: Unlimited }
  - start-fight`);
  expect(state.cast[3]).toMatchObject({ name: 'Toad', sheet: { weapons: ['thorn'] }, status: { wounds: 3 } });
  expect(state).toMatchObject({ options: { firstAid: 'unlimited' }, scene: { round: 1 } });
});

test('`tables` changes and adds rows, and what is `removed` may still be carried', async () => {
  const tables =
    'tables: { weapons: [{ id: Sword, attackValue: 5 }, { id: thorn }] }\nremoved: { weapons: [dagger] }';
  const { state } = await played(`${tables}\n${CLEAN}`);
  const rows = Object.fromEntries(state.tables['weapons']!.map((row) => [row.id, row]));
  expect(rows['sword']).toMatchObject({ attackValue: 5, swordLike: true, source: 'own' });
  expect(rows['thorn']).toMatchObject({ name: 'thorn', attackValue: 0 });
  expect(rows['dagger']).toBeUndefined();
  expect(state.cast[2]).toMatchObject({ sheet: { weapons: ['dagger'] }, status: { wounds: 7 } });
});

test('names that look like other things stay names, and sides that differ only in case are one', async () => {
  const names = ['007', 'No', 'Null', '1e3', 'true', '=1+1'];
  const sides = ['Rats', 'rats'];
  const cast = names.map(
    (name, at) => `- { name: ${name}, side: ${sides[at % 2]}, body: 4, mind: 4, soul: 4 }`,
  );
  const { state } = await loadScenario(cast.join('\n'), { game: 'tristat' });
  expect(state.cast.map(({ name, side }) => [name, side])).toEqual(names.map((name) => [name, 'Rats']));
});

test('a character with no id doesn’t take one that a later character has', async () => {
  const { state } = await loadScenario(changed(['    count: 2', '    id: c1']));
  expect(state.cast.map(({ id }) => id)).toEqual(['c2', 'c1']);
});

test('a file may be one character, or a map of names', async () => {
  const one = await loadScenario('game: Tri-Stat\nname: Aava\nbody: 4\nmind: 5\nsoul: 6');
  const map = await loadScenario('game: tristat\ncast:\n  Aava: { body: 4, mind: 5, soul: 6 }');
  expect(one.state.cast).toMatchObject([{ name: 'Aava', sheet: { soul: 6 } }]);
  expect(map.state).toEqual(one.state);
});

test('a file for another game than the one asked for is refused', async () => {
  await expect(loadScenario(CLEAN, { game: 'tristat' })).rejects.toMatchObject({
    problems: [{ line: 1, reason: { key: 'problem.other-game' } }],
  });
});
