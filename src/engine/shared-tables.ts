/** The tables that every game has. A row points only at those of earlier tables, and players don't see every row. */
export const SHARED_TABLES = ['conditions', 'powers', 'items'] as const;
export type SharedTable = (typeof SHARED_TABLES)[number];

export const isSharedTable = (table: string): table is SharedTable =>
  SHARED_TABLES.some((each) => each === table);
