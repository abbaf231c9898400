import { z } from 'zod';
import { fields, open, secret } from '../audience.ts';
import { LIMITS } from '../limits.ts';
import { pictureRef } from '../pictures.ts';
import { GROUNDS, PROP_KINDS, PROP_SIZE } from './props.ts';

// A drawn thing may run over the edge. Whether someone stands on the board is for the rules to say.
const coordinate = z.number().min(-LIMITS.number).max(LIMITS.number);

export const point = z.tuple([coordinate, coordinate]).meta({ format: 'point' }).readonly();

const line = z.array(point).min(2);
const area = z.array(point).min(3);
const side = z.number().min(1).max(LIMITS.boardSide);
const flag = z.boolean().default(false);

/** All that can be drawn, moved and erased. */
const things = {
  walls: z.array(line),
  doors: z.array(fields({ line: open(line), open: open(flag), locked: open(z.boolean().optional()) })),
  cover: z.array(line),
  water: z.array(fields({ area: open(area), current: open(flag) })),
  veils: z.array(area),
  ink: z.array(line),
  /** Patches of another ground, such as a path or a bridge. No rule reads them. */
  floors: z.array(fields({ area: open(area), ground: open(z.enum(GROUNDS)) })),
  props: z.array(
    fields({
      kind: open(z.enum(PROP_KINDS)),
      at: open(point),
      size: open(z.number().min(PROP_SIZE.least).max(PROP_SIZE.most).default(2)),
      /** Clockwise, in degrees. */
      turn: open(z.number().min(-360).max(360).optional()),
    }),
  ),
};

export const someThings = z.strictObject(things).partial();

/** What is not drawn on it. */
export const backdrop = {
  width: side,
  height: side,
  ground: z.enum(GROUNDS),
  /** A cell's side. It helps to draw, and no rule reads it. */
  grid: z.number().min(0.1).max(LIMITS.boardSide),
  /** It is stretched over the whole board. */
  picture: pictureRef,
};

/** Replaced whole and never changed in place, so that forks share it and its index is cached. */
export const boardSchema = fields({
  width: open(backdrop.width),
  height: open(backdrop.height),
  walls: open(things.walls.default([])),
  doors: open(things.doors.default([])),
  cover: open(things.cover.default([])),
  water: open(things.water.default([])),
  veils: open(things.veils.default([])),
  ink: open(things.ink.default([])),
  floors: open(things.floors.optional()),
  props: open(things.props.default([])),
  ground: open(backdrop.ground.optional()),
  grid: open(backdrop.grid.optional()),
  picture: open(backdrop.picture.optional()),
  /** Where the app puts those who come onto the board. It would tell players where foes lie in wait. */
  starts: secret(z.strictObject({ heroes: point, foes: point }).optional()),
});
