/** Bounds on what one client may ask of the server, all far above real play. */
export const SERVER_LIMITS = {
  /** At one table. */
  seats: 24,
  /** With so many heroes in sight, a joining phone can't make one more. The GM can. */
  heroes: 12,
  /** Open at once with one token at one table. Past it, the oldest is closed. */
  socketsPerSeat: 12,
  /** Sockets that have not yet shown a token, and how long each has to do so. */
  strangers: 100,
  helloMs: 10_000,
  /** For each seat, over all its sockets. Five seconds' worth may come at once. */
  messagesPerSecond: { gm: 200, player: 20 },
  /** Unreadable or too rapid messages in a row, after which the socket is closed. */
  strikes: 50,
  /** A client that is this far behind is dropped, and gets a whole view when it returns. */
  backlogBytes: 16 * 1024 * 1024,
  joinBytes: 32 * 1024,
} as const;
