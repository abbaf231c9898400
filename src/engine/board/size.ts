import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { say } from '../text.ts';
import type { Board, Line } from './types.ts';

const pointsIn = (lines: readonly Line[]): number => lines.reduce((sum, line) => sum + line.length, 0);

export function requireWithinLimits(board: Board): void {
  const { walls, doors, cover, water, veils, ink, props, floors = [] } = board;
  const areas = [...water, ...floors].map(({ area }) => area);
  const lines = [walls, cover, veils, ink, doors.map(({ line }) => line), areas];
  const counts = {
    wallPieces: pointsIn(walls) - walls.length,
    doors: doors.length,
    props: props.length,
    boardPoints: pointsIn(lines.flat()),
  };
  for (const [what, found] of Object.entries(counts) as [keyof typeof counts, number][]) {
    if (found > LIMITS[what]) refuse(say(`refusal.board-full.${what}`, { found, limit: LIMITS[what] }));
  }
}
