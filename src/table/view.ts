import type { Dice } from '../engine/dice.ts';
import type { Gauge } from '../engine/display.ts';
import type { GameEvent } from '../engine/event.ts';
import type { Action } from '../engine/hosts/table-host.ts';
import type { ChoiceQuestion, Question, RollQuestion } from '../engine/question.ts';
import type { Refused } from '../engine/refusal.ts';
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

/** Real dice that this seat may take back. */
export type Entered = { readonly key: string; readonly faces: readonly number[] };

/** A hero's open question, as the whole room may see it. `need` is the number to roll under, if players know it. */
export type Asked = { readonly by: CharacterId } & (
  | (Pick<RollQuestion, 'kind' | 'purpose'> & { readonly dice: Dice; readonly need?: number })
  | Pick<ChoiceQuestion, 'kind' | 'prompt' | 'options'>
);

export type PendingView = Told & {
  /** Requests name it with this. */
  readonly id: string;
  /** The player who began it, or `null` for the GM. */
  readonly author: string | null;
  /** Whether the GM began it, or for a player, whether it is their character's. */
  readonly isOwn: boolean;
  readonly mayCancel: boolean;
  /** For the GM: whether undo would cancel it. */
  readonly isLatest: boolean;
  readonly entered: readonly Entered[];
  /** The health of those whom it has harmed or healed so far, which the state doesn't have yet. */
  readonly gauges: Readonly<Record<CharacterId, Gauge>>;
  /** The questions that this seat may answer. */
  readonly questions: readonly Question[];
  /** For a seat that holds nobody, such as the stage. */
  readonly asked?: readonly Asked[];
  /** `null` is the GM. With nobody here, it waits for its turn. */
  readonly waitingFor: readonly (CharacterId | null)[];
  /** For working out odds. A player's has no secrets, and is left out if it would then mislead. */
  readonly action: Action | null;
};

export type Headline = Told & Pick<Entry, 'action'> & { readonly entered: readonly Entered[] };

export type RunView = {
  /** `paused` is for a person to act, choose or roll, and then it goes on. */
  readonly status: 'off' | 'playing' | 'paused';
  /** How many actions an undo of the whole run would take back. */
  readonly streak: number;
  readonly halted: Refused | null;
};

/** All that a seat gets to know of a campaign. */
export type View = {
  readonly campaign: string;
  /** Goes back with a request, to say what was seen. A player's is a fingerprint, as a count would tell of secrets. */
  readonly revision: number;
  readonly seat: Seat;
  readonly state: State;
  /** The waiting action that concerns this seat most, and the others that it may know of. */
  readonly pending: PendingView | null;
  readonly alsoPending: readonly PendingView[];
  /** The latest entries, by number so that a new one is a small change. Earlier ones are fetched by the page. */
  readonly recent: Readonly<Record<string, LogEntry>>;
  /** The number of the newest entry that `recent` doesn't reach. */
  readonly earlier: number;
  /** For the GM: the actions on either side of the cursor. */
  readonly last: Headline | null;
  readonly undone: Headline | null;
  /** For the GM. */
  readonly run?: RunView;
};

export type Page = { entries: LogEntry[]; earlier: number };

export type Snapshot = {
  readonly record: CampaignRecord;
  /** The record's state, with whole tables and options. */
  readonly state: State;
  /** The entries in force, up to the cursor. */
  readonly recent: readonly Entry[];
  readonly undone: Entry | undefined;
  /** Why the run can't go on. It isn't stored, as the store may be what failed. */
  readonly halted?: Refused;
};

export const allPending = ({ pending, alsoPending }: View): PendingView[] =>
  pending ? [pending, ...alsoPending] : [];
