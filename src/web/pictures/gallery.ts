import type { Connection } from '../../table/connection.ts';

/** How long an unused picture stays, so that a change of screen or an undo doesn't fetch it again. */
const LINGER_MS = 30_000;

const RETRY_MS = { first: 1000, longest: 60_000 } as const;

type Line = Pick<Connection, 'current' | 'subscribe' | 'picture'>;

type Shown = {
  readonly listeners: Set<() => void>;
  url?: string;
  fetching?: AbortController;
  failures: number;
  retry?: ReturnType<typeof setTimeout>;
  release?: ReturnType<typeof setTimeout>;
};

/** The pictures that are on screen at one table. Each is fetched once, however many show it. */
export class Gallery {
  private readonly connection: Line;
  private readonly shown = new Map<string, Shown>();

  constructor(connection: Line) {
    this.connection = connection;
    let { status } = connection.current();
    connection.subscribe(() => {
      const before = status;
      ({ status } = connection.current());
      if (status === 'online' && before !== 'online') for (const id of this.shown.keys()) this.retry(id);
    });
  }

  urlOf(id: string): string | undefined {
    return this.shown.get(id)?.url;
  }

  /** Returns a function that ends the watch. */
  watch(id: string, listener: () => void): () => void {
    const picture = this.entryOf(id);
    picture.listeners.add(listener);
    if (picture.listeners.size === 1 && !picture.fetching) this.retry(id);
    return () => {
      picture.listeners.delete(listener);
      this.linger(id, picture);
    };
  }

  /** Starts afresh, since a request from before the line was lost may never end. */
  retry(id: string): void {
    const picture = this.shown.get(id);
    if (picture && picture.url === undefined) void this.fetch(id, picture);
  }

  /** Shows a picture that this screen has just stored. A seat can't fetch its own until the state names it. */
  give(id: string, blob: Blob): void {
    const picture = this.entryOf(id);
    picture.fetching?.abort();
    clearTimeout(picture.retry);
    if (picture.url === undefined) this.show(picture, blob);
    this.linger(id, picture);
  }

  private entryOf(id: string): Shown {
    const picture = this.shown.get(id) ?? { listeners: new Set(), failures: 0 };
    this.shown.set(id, picture);
    clearTimeout(picture.release);
    return picture;
  }

  private show(picture: Shown, blob: Blob): void {
    picture.url = URL.createObjectURL(blob);
    for (const listener of picture.listeners) listener();
  }

  private linger(id: string, picture: Shown): void {
    if (picture.listeners.size === 0)
      picture.release = setTimeout(() => this.release(id, picture), LINGER_MS);
  }

  private async fetch(id: string, picture: Shown): Promise<void> {
    clearTimeout(picture.retry);
    picture.fetching?.abort();
    const { signal } = (picture.fetching = new AbortController());
    const blob = await this.connection.picture(id, signal).catch(() => undefined);
    if (signal.aborted) return;
    picture.fetching = undefined;
    if (blob) this.show(picture, blob);
    else {
      const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** picture.failures++);
      picture.retry = setTimeout(() => this.retry(id), wait);
    }
  }

  private release(id: string, picture: Shown): void {
    this.shown.delete(id);
    clearTimeout(picture.retry);
    picture.fetching?.abort();
    if (picture.url !== undefined) URL.revokeObjectURL(picture.url);
  }
}

const galleries = new WeakMap<Connection, Gallery>();

export function galleryOf(connection: Connection): Gallery {
  const gallery = galleries.get(connection) ?? new Gallery(connection);
  galleries.set(connection, gallery);
  return gallery;
}
