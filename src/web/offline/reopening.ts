/** Safari can lose a connection while a tab sleeps, with no `close` event. These are then all that it answers. */
const isLost = (error: unknown): boolean =>
  error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);

/** `mayRepeat` says whether work that lost its connection can safely be done again. */
export type WithConnection<Connection> = <T>(
  work: (connection: Connection) => Promise<T>,
  mayRepeat?: () => boolean,
) => Promise<T>;

/** Opens a database when it is first needed, and again if it has been closed or lost. `open` calls `forget` when it closes. */
export function reopening<Connection extends { close(): void }>(
  open: (forget: () => void) => Promise<Connection>,
): WithConnection<Connection> {
  let current: Promise<Connection> | undefined;

  function forget(opened: Promise<Connection>): void {
    if (current === opened) current = undefined;
  }

  async function attempt<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const opened: Promise<Connection> = (current ??= open(() => forget(opened)));
    const connection = await opened.catch((error: unknown) => {
      forget(opened);
      throw error;
    });
    try {
      return await work(connection);
    } catch (error) {
      if (isLost(error)) {
        forget(opened);
        connection.close();
      }
      throw error;
    }
  }

  return (work, mayRepeat = () => true) =>
    attempt(work).catch((error: unknown) => {
      if (isLost(error) && mayRepeat()) return attempt(work);
      throw error;
    });
}
