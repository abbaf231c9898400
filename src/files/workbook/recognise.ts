import { FILE_LIMITS } from '../limits.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];

/** The container of an .xls file, and of a workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

const opensWith = (bytes: Uint8Array, signature: readonly number[]): boolean =>
  signature.every((byte, at) => bytes[at] === byte);

export const isCompoundFile = (opening: Uint8Array): boolean => opensWith(opening, COMPOUND_FILE);

/** Also the kinds that can't be read, so that the refusal can say what to do. */
export const isWorkbook = (opening: Uint8Array): boolean =>
  opensWith(opening, ZIP) || isCompoundFile(opening);

/** How large a file of characters may be, going by its first bytes. */
export const castFileLimit = (opening: Uint8Array): number =>
  isWorkbook(opening) ? FILE_LIMITS.workbookBytes : FILE_LIMITS.bytes;
