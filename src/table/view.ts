import type { GameEvent } from '../engine/event.ts';
import type { Action } from '../engine/hosts/table-host.ts';
import type { Question } from '../engine/question.ts';
import type { CharacterId, State } from '../engine/state.ts';
import type { CampaignRecord, Entry, Participant } from './record.ts';
import type { Seat } from './seat.ts';

export type Told = {
  readonly events: readonly GameEvent[];
  readonly cast: readonly Participant[];
  readonly secret: boolean;
};

export type LogEntry = Told & {
  readonly number: number;
  readonly at: string;
  readonly author: string | null;
};

export type PendingView = Told & {
  /** The questions that this seat may answer. */
  readonly questions: readonly Question[];
  /** `null` is the GM. */
  readonly waitingFor: readonly (CharacterId | null)[];
  /** For working out odds. A player's has no secrets, and is left out if it would then mislead. */
  readonly action: Action | null;
};

/** All that a seat gets to know of a campaign. */
export type View = {
  readonly campaign: string;
  /** Goes back with a request, to say what was seen. A player's is a fingerprint, as a count would tell of secrets. */
  readonly revision: number;
  readonly seat: Seat;
  readonly state: State;
  readonly pending: PendingView | null;
  /** The latest entries, by number so that a new one is a small change. Earlier ones are fetched by the page. */
  readonly recent: Readonly<Record<string, LogEntry>>;
  /** The number of the newest entry that `recent` doesn't reach. */
  readonly earlier: number;
  /** For the GM: the actions on either side of the cursor. */
  readonly last: (Told & Pick<Entry, 'action'>) | null;
  readonly undone: (Told & Pick<Entry, 'action'>) | null;
};

export type Page = { entries: LogEntry[]; earlier: number };

export type Snapshot = {
  readonly record: CampaignRecord;
  /** The record's state, with whole tables and options. */
  readonly state: State;
  readonly recent: readonly Entry[];
  readonly undone: Entry | undefined;
};
