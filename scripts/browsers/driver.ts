import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export type Pixel = { readonly x: number; readonly y: number };
export type Size = { readonly width: number; readonly height: number };

/** The little that the scenario needs of a browser's window. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the expression's value, which must be plain JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** A real press of the mouse at the first point, which is let go at the last. */
  press(from: Pixel, ...through: Pixel[]): Promise<void>;
  chooseFile(input: string, path: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface Browser {
  readonly version: string;
  open(size: Size): Promise<Tab>;
  close(): Promise<void>;
}

/** Hears of every uncaught error and every `console.error`, in any tab. */
export type Report = (fault: string) => void;

export interface Driver {
  readonly name: string;
  /** What to install, unless the browser is here. */
  missing(): string | undefined;
  launch(report: Report): Promise<Browser>;
}

export const onPath = (program: string): string[] =>
  (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, program));

export const firstThere = (paths: readonly (string | undefined)[]): string | undefined =>
  paths.find((path) => path && existsSync(path));
