import type { Point } from '../engine/board/types.ts';
import type { Text } from '../engine/text.ts';
import type { Bytes } from './picture-store.ts';
import type { Pointing } from './protocol.ts';
import type { Campaign, Listed } from './record.ts';
import type { Reply, Request } from './request.ts';
import type { LogEntry, View } from './view.ts';

export type Link = {
  readonly status: 'connecting' | 'online' | 'offline' | 'closed';
  /** The latest view, which stays on screen while the connection is down. */
  readonly view: View | undefined;
  /** Why it is closed for good. */
  readonly reason?: Text;
};

/** A screen's line to a table, whether that runs on a server or in this browser. */
export interface Connection {
  /** The same object until something changes. */
  current(this: void): Link;
  subscribe(this: void, listener: () => void): () => void;
  /** Based on the current view. A yes comes after the view that shows the result. */
  send(request: Request): Promise<Reply>;
  page(upTo: number): Promise<{ entries: LogEntry[]; earlier: number }>;
  /** Fails for one that is missing, or that this seat's view doesn't hold. */
  picture(id: string, signal: AbortSignal): Promise<Blob>;
  /** A seat's way to store a photo, where the GM has a `Home`. */
  addPhoto?(id: string, bytes: Bytes): Promise<void>;
  /** Shows a place on the board to the other screens. */
  point(at: Point): void;
  onPointing(listener: (pointing: Pointing) => void): () => void;
  close(): void;
}

export type CampaignSummary = {
  readonly id: string;
  /** These are empty where damage has left no trace of them. */
  readonly game: string;
  readonly name: string;
  readonly updated: string;
  readonly actions: number;
  readonly heroes: readonly Listed[];
  /** Why it can't be opened. A damaged one that has a backup is otherwise described as it is there. */
  readonly problem?: 'damaged' | 'newer';
  /** When the copy that `Home.backup` gives was made. */
  readonly backup?: string;
  /** Its seats and invitation were damaged, and nobody has been invited since. */
  readonly seatingLost?: boolean;
};

/** What was wrong with a journal. Its other entries are all kept. */
export type Losses = {
  /** How many entries could not be read. */
  readonly damaged: number;
  /** The latest action that can't be undone, or 0. */
  readonly undoEnds: number;
};

export type Imported = Pick<CampaignSummary, 'id' | 'name' | 'actions'> &
  Losses & {
    /** How many pictures the state names that the file lacked, if any. */
    readonly missingPictures?: number;
  };

export type HomeKind = 'server' | 'browser';

/** A place where campaigns live, as the GM's screens see it. What goes wrong is thrown as a `Refusal`. */
export interface Home {
  readonly kind: HomeKind;
  list(): Promise<CampaignSummary[]>;
  /** Takes a campaign file, and gives the campaign a new id. */
  add(file: Blob): Promise<Imported>;
  /** The campaign's file, whose `type` says whether it is JSON or a zip. */
  export(id: string): Promise<Blob>;
  /** The file of the campaign's latest sound backup. */
  backup(id: string): Promise<Blob>;
  /** Takes only a picture that is ready to be kept. */
  addPicture(id: string, picture: string, bytes: Bytes): Promise<void>;
  picture(id: string, picture: string, signal: AbortSignal): Promise<Blob>;
  read(id: string): Promise<Campaign>;
  remove(id: string): Promise<void>;
  open(id: string): Connection;
  /** A viewer's line, for the stage in a second window. */
  watch(id: string): Connection;
}
