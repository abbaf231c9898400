import { statSync } from 'node:fs';
import { join } from 'node:path';

export const databasePath = (folder: string): string => join(folder, 'rollunder.sqlite');

/** `undefined` if there is no such file. */
export const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** Whether some of the database at `path` is still in the file beside it. */
export const hasLog = (path: string): boolean => (sizeOf(`${path}-wal`) ?? 0) > 0;
