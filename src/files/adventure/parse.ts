import { z } from 'zod';
import { requirePlayable } from '../../engine/adventures/editing.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { Refusal } from '../../engine/refusal.ts';
import { faultsIn } from '../../engine/row-faults.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { shortened } from '../../engine/shorten.ts';
import { keyFor, type MessageKey, say, type Text, words } from '../../engine/text.ts';
import { isGameId } from '../../games/index.ts';
import { MESSAGE_BYTES } from '../../table/protocol.ts';
import { CAMPAIGN_FORMAT, isAdventure } from '../campaign/recognise.ts';
import { decode } from '../decode.ts';
import { FILE_LIMITS, megabytes } from '../limits.ts';
import { BadInput, lineAt, type Place, quote, readAll, reject } from '../problem.ts';
import { requireKnownVersion } from '../version.ts';
import {
  ADVENTURE_FORMAT,
  ADVENTURE_LIMITS,
  ADVENTURE_NAME,
  ADVENTURE_VERSION,
  type Parcel,
} from './format.ts';

type Fields = Readonly<Record<PropertyKey, unknown>>;

/** What a request has beside its commands. */
const ENVELOPE_BYTES = 1000;

/** An import is one message to a server. A browser alone keeps to the same limit, so a file is good everywhere or nowhere. */
export function requireOneMessage(content: unknown): void {
  if (new Blob([JSON.stringify(content)]).size > MESSAGE_BYTES.gm - ENVELOPE_BYTES)
    reject(say('problem.adventure.too-long', { limit: megabytes(MESSAGE_BYTES.gm) }));
}

const EXCERPT = 20;

/** With the text around it, since we write one long line. Not every browser says where. */
function placeOf(text: string, error: unknown): Place {
  const at = Number(/\bposition (\d+)/.exec(String(error))?.[1]);
  if (Number.isNaN(at)) return {};
  return {
    line: lineAt(text, at),
    field: text.slice(Math.max(0, at - EXCERPT), at + EXCERPT),
  };
}

async function jsonIn(bytes: Uint8Array): Promise<unknown> {
  const { text, guess } = await decode(bytes, ADVENTURE_LIMITS.json).catch((error: unknown) => {
    // Its own words offer workbooks and encodings, which aren't choices here.
    if (error instanceof BadInput && bytes.length > 0) reject('problem.adventure.foreign');
    throw error;
  });
  const fail = (reason: MessageKey, place?: Place): never =>
    isAdventure(text) ? reject(reason, place) : reject('problem.adventure.foreign');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (!text.trimEnd().endsWith('}')) fail('problem.cut-off');
    fail('problem.broken-json', placeOf(text, error));
  }
  return guess ? fail('problem.campaign-encoding') : json;
}

/** Nesting is bounded here, before anything recursive sees it. */
function requireDepth(value: unknown, depth = 0): void {
  if (depth > FILE_LIMITS.depth) reject(say('problem.too-deep', { limit: FILE_LIMITS.depth }));
  if (typeof value === 'object' && value)
    for (const inner of Object.values(value)) requireDepth(inner, depth + 1);
}

function reasonFor(issue: z.core.$ZodIssue): Text {
  if (issue.message.startsWith('problem.')) return issue.message as MessageKey;
  if (issue.code === 'unrecognized_keys')
    return say('problem.unknown-field', { word: quote(issue.keys[0] ?? '') });
  if (issue.input === undefined) return say('problem.missing', { word: quote(String(issue.path.at(-1))) });
  const word = quote(typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input));
  if (issue.code === 'invalid_value') return say('problem.unknown-word', { word });
  if (issue.code === 'invalid_type' && issue.expected === 'number')
    return say('problem.not-number', { word });
  if (issue.code === 'too_small' && issue.origin === 'number')
    return say(issue.inclusive ? 'problem.too-low' : 'problem.not-above', {
      word,
      limit: Number(issue.minimum),
    });
  if (issue.code !== 'too_big') return 'problem.invalid';
  const limit = Number(issue.maximum);
  if (issue.origin === 'string') return say('problem.too-long', { limit });
  return issue.origin === 'array'
    ? say('problem.too-many', { limit })
    : say('problem.too-high', { word, limit });
}

/** Tells the place by the scene, foe or row that it is in, and the fields from there on: "The loft › Rat › sheet › speed". */
function rejectAt(file: unknown, path: readonly PropertyKey[], reason: Text): never {
  const names: string[] = [];
  let fields: string[] = [];
  let at = file as Fields | null | undefined;
  for (const step of path) {
    at = at?.[step] as typeof at;
    const name = typeof step === 'number' && (at?.['name'] ?? at?.['id']);
    if (typeof name === 'string' && name.trim() !== '') {
      names.push(name);
      fields = [];
    } else fields.push(String(typeof step === 'number' ? step + 1 : step));
  }
  const place = [...names, ...fields].map((step) => shortened(step, LIMITS.name)).join(' › ');
  return reject(say('problem.adventure.within', { name: words(place), reason }));
}

function requireGame(wanted: Game, game: unknown): void {
  if (typeof game !== 'string' || game === wanted.id) return;
  if (!isGameId(game)) reject(say('problem.unknown-game', { game: quote(game) }));
  reject(say('problem.other-game', { game: keyFor('game', game), wanted: keyFor('game', wanted.id) }));
}

function checked(game: Game, file: unknown): Parcel {
  const { adventure, tables } = schemasOf(game);
  const schema = z.object({
    version: z.int().min(1),
    game: z.string(),
    adventure,
    tables: tables.partial().default({}),
  });
  try {
    const parcel = schema.parse(file, { reportInput: true });
    return { adventure: parcel.adventure, tables: parcel.tables as Parcel['tables'] };
  } catch (error) {
    if (error instanceof z.ZodError)
      readAll(error.issues, (issue) => rejectAt(file, issue.path, reasonFor(issue)));
    // zod runs out of stack on a hundred thousand faults.
    if (error instanceof RangeError) reject(say('problem.damaged', { part: words(ADVENTURE_NAME) }));
    throw error;
  }
}

/** What the commands would refuse, told with its place in the file. */
function requireSense(parcel: Parcel): void {
  for (const [table, rows = []] of Object.entries(parcel.tables))
    for (const [at, row] of rows.entries())
      readAll(faultsIn(table, row), ({ column, reason }) =>
        rejectAt(parcel, ['tables', table, at, column], reason),
      );
  for (const [at, scene] of parcel.adventure.scenes.entries()) {
    try {
      requirePlayable(scene);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      rejectAt(parcel, ['adventure', 'scenes', at], error.refused.reason);
    }
  }
}

/** The content of `adventure.json`, for a campaign of this game. Throws `BadInput`. */
export async function parseAdventure(game: Game, bytes: Uint8Array): Promise<Parcel> {
  const file = await jsonIn(bytes);
  const head = (file ?? {}) as Fields;
  if (head['format'] === CAMPAIGN_FORMAT) reject('problem.adventure.is-a-campaign');
  if (head['format'] !== ADVENTURE_FORMAT) reject('problem.adventure.foreign');
  requireKnownVersion(head['version'], ADVENTURE_VERSION);
  requireGame(game, head['game']);
  requireDepth(file);
  requireOneMessage(file);
  const parcel = checked(game, file);
  requireSense(parcel);
  return parcel;
}
