// Outside a secure context there is no `navigator.storage`, whatever its type says.
const storage = (): Partial<StorageManager> | undefined => globalThis.navigator?.storage;

/** Whether the browser has promised not to clear this site's data by itself. */
export const isKept = async (): Promise<boolean> =>
  (await storage()
    ?.persisted?.()
    .catch(() => false)) ?? false;

export const askToKeep = async (): Promise<boolean> =>
  (await storage()
    ?.persist?.()
    .catch(() => false)) ?? false;
