import type { Text } from '../engine/text.ts';
import type { Campaign, CampaignSummary } from './record.ts';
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
  close(): void;
}

export type HomeKind = 'server' | 'browser';

/** A place where campaigns live, as the GM's screens see it. What goes wrong is thrown as a `Refusal`. */
export interface Home {
  readonly kind: HomeKind;
  list(): Promise<CampaignSummary[]>;
  /** Returns the new campaign's id. */
  add(campaign: Campaign): Promise<string>;
  read(id: string): Promise<Campaign>;
  remove(id: string): Promise<void>;
  open(id: string): Connection;
}
