import { z } from 'zod';
import { boardSchema } from '../../engine/board/schema.ts';
import { requireWithinLimits } from '../../engine/board/size.ts';
import type { Board, Line } from '../../engine/board/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import { say } from '../../engine/text.ts';
import { plainText, requireSize, type Source } from '../decode.ts';
import { FILE_LIMITS, MAP_CELL } from '../limits.ts';
import { refusedAt, reject } from '../problem.ts';
import { clip, tidy } from './clip.ts';

export type MapOptions = {
  /** How many of the board's units a grid cell is across. */
  readonly cell?: number;
};

export type ReadMap = {
  readonly board: Board;
  /** As the file has it: nobody has checked that it is a picture. */
  readonly picture: Uint8Array | undefined;
};

/** It stops at its first wrong item. zod's own would gather them all, and overflow the stack with so many. */
const listOf = <T>(item: z.ZodType<T>, least = 0): z.ZodType<T[]> =>
  z
    .array(z.unknown())
    .min(least)
    .transform((items, context) => {
      const read: T[] = [];
      for (const each of items) {
        const result = item.safeParse(each);
        if (!result.success) {
          context.addIssue({ code: 'custom', path: [read.length, ...(result.error.issues[0]?.path ?? [])] });
          return z.NEVER;
        }
        read.push(result.data);
      }
      return read;
    });

const FARTHEST_CELL = 1e6;

const figure = z.union([z.number(), z.string().regex(z.regexes.number).transform(Number)]);
const cells = figure.pipe(z.number().min(-FARTHEST_CELL).max(FARTHEST_CELL));
const side = cells.pipe(z.number().positive());
const spot = z.object({ x: cells, y: cells });
const lines = listOf(listOf(spot)).nullish();

const uvtt = z.object({
  resolution: z.object({
    map_origin: spot.nullish(),
    map_size: z.object({ x: side, y: side }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: listOf(z.object({ bounds: listOf(spot, 2), closed: z.boolean().nullish() })).nullish(),
  image: z.string().nullish(),
});

type Uvtt = z.output<typeof uvtt>;

/** Counted before they are built, since 100 MB of them would take gigabytes. The picture is only one. */
function requireFewValues(text: string): void {
  const limit = FILE_LIMITS.mapValues;
  const start = /[,[{]/g;
  for (let found = 1; start.test(text); found++)
    if (found > limit) reject(say('problem.map-values', { limit }));
}

function jsonOf(text: string): unknown {
  if (!/\S/.test(text)) reject('problem.empty');
  if (!/^\s*\{/.test(text)) reject('problem.not-a-map');
  requireFewValues(text);
  try {
    return JSON.parse(text);
  } catch {
    return reject('problem.broken-map');
  }
}

function parse(source: Source): Uvtt {
  requireSize(source.length, FILE_LIMITS.mapBytes);
  const json = jsonOf(typeof source === 'string' ? plainText(source) : new TextDecoder().decode(source));
  const { data, error } = uvtt.safeParse(json);
  if (data) return data;
  const path = error.issues[0]?.path ?? [];
  if (path.join() === 'resolution') reject('problem.not-a-map');
  return reject('problem.map-value', { field: z.core.toDotPath(path) });
}

function boardOf({ resolution, ...drawn }: Uvtt, cell: number): Board {
  if (!(cell >= MAP_CELL.least && cell <= MAP_CELL.most)) reject(say('problem.map-cell', MAP_CELL));
  const { x: left, y: top } = resolution.map_origin ?? { x: 0, y: 0 };
  const corner = tidy([resolution.map_size.x * cell, resolution.map_size.y * cell]);
  const [width, height] = corner;
  if (Math.min(width, height) < 1 || Math.max(width, height) > LIMITS.boardSide)
    reject(say('problem.map-size', { width, height, limit: LIMITS.boardSide }));
  const onBoard = (spots: readonly z.output<typeof spot>[]): Line[] =>
    clip(
      spots.map(({ x, y }) => [(x - left) * cell, (y - top) * cell]),
      corner,
    );
  const board = boardSchema.parse({
    width,
    height,
    grid: cell,
    walls: drawn.line_of_sight?.flatMap(onBoard),
    cover: drawn.objects_line_of_sight?.flatMap(onBoard),
    doors: drawn.portals?.flatMap(({ bounds, closed }) =>
      onBoard(bounds).map((line) => ({ line, open: closed === false })),
    ),
  }) as Board;
  refusedAt({}, undefined, () => requireWithinLimits(board));
  return board;
}

function bytesOf(base64: string): Uint8Array {
  try {
    const binary = atob(base64.replace(/^data:[^,]*,/, ''));
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    return reject('problem.map-picture', { field: 'image' });
  }
}

/** The board of a Universal VTT file, whatever state its picture is in. Throws `BadInput`. */
export const readMapBoard = (source: Source, { cell = 1 }: MapOptions = {}): Board =>
  boardOf(parse(source), cell);

/** A Universal VTT file (.dd2vtt, .df2vtt, .uvtt). Throws `BadInput`. */
export function readMap(source: Source, { cell = 1 }: MapOptions = {}): ReadMap {
  const map = parse(source);
  return { board: boardOf(map, cell), picture: map.image ? bytesOf(map.image) : undefined };
}
