import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from 'fast-json-patch/commonjs/core.js';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { storedBy } from './contracts/stored-messages.ts';
import { scratchFolder } from './live/scratch.ts';

// These read the fixtures as plain data, with none of today's code, so they hold whatever the format becomes.
const FOLDER = 'test/fixtures/every-command';
const read = (name: string) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));

const sorted = (value: unknown): unknown =>
  Array.isArray(value)
    ? value.map(sorted)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .map(([key, inner]) => [key, sorted(inner)] as const)
            .toSorted(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value;

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(stringsIn)
      : [];

describe.each(['tassar', 'tristat'])('release 1’s campaign with every command of %s', (game) => {
  const { state, pending, cursor, journal } = read(`${game}-every-command-v1.json`);
  const { messages, rules } = storedBy(['1.0.0'], game);
  const listed = new Set([...messages.map(([key]) => key), ...rules]);
  const events = journal.flatMap((entry) => entry.events);
  const told = new Set([
    ...stringsIn([events, pending.questions]).filter((text) => /^[a-zA-Z]+[./][\w.-]+$/.test(text)),
    ...events.flatMap(({ sums }) => sums ?? []).map(({ purpose }) => `sum.${purpose}`),
    ...journal.flatMap(({ action }) =>
      Object.keys(action.answers).flatMap((key) => key.match(/^roll\/[^/]+/)?.[0].replace('/', '.') ?? []),
    ),
  ]);

  test('holds every command', () => {
    expect(new Set(journal.map(({ action }) => action.command.do))).toEqual(
      new Set(read('commands.json')[game]),
    );
  });

  test('holds every event, part, sum and roll', () => {
    expect([...listed].filter((key) => /^(event|part|sum|roll)\./.test(key) && !told.has(key))).toEqual([]);
  });

  test('holds no message or rule that the guard on old logs lacks', () => {
    expect([...told].filter((key) => !listed.has(key))).toEqual([]);
  });

  test('holds secret, forced, waived, players’ and undone actions, and one that waits', () => {
    for (const kind of ['force', 'waive'])
      expect(
        journal.some(({ action }) => action[kind]),
        kind,
      ).toBe(true);
    for (const kind of ['secret', 'author'])
      expect(
        journal.some((entry) => entry[kind]),
        kind,
      ).toBe(true);
    expect([journal.length - cursor, pending.action.command.do]).toEqual([3, 'attack']);
  });

  test('has patches that lead to the states in its .undo.json', () => {
    const expected = read(`${game}-every-command-v1.undo.json`);
    const now = structuredClone(state);
    for (const { undo } of journal.slice(0, cursor).toReversed()) applyPatch(now, structuredClone(undo));
    const rulebook = { options: {}, tables: {} };
    expect(expected).toHaveLength(journal.length + 1);
    for (const line of expected) {
      if (line.cursor > 0) applyPatch(now, structuredClone(journal[line.cursor - 1].redo));
      const { options, tables, ...rest } = now;
      Object.assign(rulebook.options, line.options);
      Object.assign(rulebook.tables, line.tables);
      expect({ options, tables }).toEqual(rulebook);
      expect(
        createHash('sha256')
          .update(JSON.stringify(sorted(rest)))
          .digest('hex')
          .slice(0, 16),
      ).toBe(line.hash);
    }
  });

  test('is the same in the browser’s storage and in the database', () => {
    const stores = read('layout-1-campaigns-1-every-command.json').stores;
    const [campaigns, entries] = ['campaigns', 'journal'].map((name) =>
      stores.find((store) => store.name === name),
    );
    const record = campaigns.values.find((each) => each.state.game === game);
    expect(record).toMatchObject({ state, pending, cursor });
    expect(entries.values.filter((_, index) => entries.keys[index][0] === record.id)).toEqual(journal);

    const copy = join(scratchFolder(), 'copy.sqlite');
    copyFileSync(`${FOLDER}/tables-1-campaigns-1-every-command.sqlite`, copy);
    const db = new Database(copy);
    const column = (sql: string) =>
      db
        .prepare(sql)
        .pluck()
        .all(record.id)
        .map((text) => JSON.parse(text as string));
    const stored = [
      column('SELECT record FROM campaigns WHERE id = ?'),
      column('SELECT entry FROM entries WHERE campaign = ? ORDER BY number'),
    ];
    db.close();
    expect(stored).toEqual([[record], journal]);
  });
});
