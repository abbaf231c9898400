import { MEGABYTE } from './pictures/limits.ts';

/** Bounds on what a file may hold, all far above real use. The engine's `LIMITS` bound what is in it. */
export const FILE_LIMITS = {
  /** A scenario, a character file or a roster. */
  bytes: MEGABYTE,
  /** An .xlsx file, which may have pictures in it. */
  workbookBytes: 20 * MEGABYTE,
  /** Its sheets, texts and styles together. Its pictures are never unpacked. */
  workbookUnpacked: 10 * MEGABYTE,
  /** That hold anything, in all its sheets. Each costs the library some kilobytes. */
  workbookCells: 50_000,
  workbookParts: 2000,
  /** A Universal VTT file, with its picture. */
  mapBytes: 100 * MEGABYTE,
  /** A point is three, and a map may draw far more than its picture shows. */
  mapValues: 500_000,
  depth: 40,
  /** Keys, values and cells, counting what YAML aliases repeat. */
  values: 20_000,
  /** Of a file with a board, where a point is three values. It has room for the fullest board. */
  valuesWithBoard: 150_000,
  steps: 2000,
  columns: 500,
  /** How many problems are told at once. */
  problems: 10,
} as const;

/** How many of a board's units a map's grid cell may be. */
export const MAP_CELL = { least: 0.1, most: 100 } as const;

export const megabytes = (bytes: number): number => bytes / MEGABYTE;
