import type { Operation } from 'fast-json-patch';
import type { GameEvent } from '../engine/event.ts';
import type { Action } from '../engine/hosts/table-host.ts';
import type { Question } from '../engine/question.ts';
import type { Character, State } from '../engine/state.ts';

/** The version of everything in this file, wherever it is stored. */
export const FORMAT_VERSION = 1;

/** A character as they were at the time, so that an entry still reads when they are gone. */
export type Participant = Pick<Character, 'id' | 'name' | 'side' | 'hidden' | 'emblem' | 'colour'>;

/** An action, finished or not, and what it has told so far. */
export type Story = {
  readonly action: Action;
  /** The player who asked for it, or `null` for the GM. */
  readonly author: string | null;
  /** Players see nothing of it. */
  readonly secret: boolean;
  readonly events: readonly GameEvent[];
  readonly cast: readonly Participant[];
};

export type Pending = Story & {
  /** The revision at which the action began. */
  readonly since: number;
  readonly questions: readonly Question[];
};

export type Entry = Story & {
  /** Its place in the journal, from 1. */
  readonly number: number;
  /** An ISO date and time. */
  readonly at: string;
  readonly redo: readonly Operation[];
  readonly undo: readonly Operation[];
};

/** A whole campaign, as it moves between homes. */
export type Campaign = {
  readonly state: State;
  readonly pending: Pending | null;
  /** How many of the journal's entries are in force. The rest have been undone. */
  readonly cursor: number;
  readonly journal: readonly Entry[];
};

/** What a store writes with every change: all but the journal. */
export type CampaignRecord = Omit<Campaign, 'journal'> & {
  readonly id: string;
  readonly version: number;
  /** Rises by one with every change. */
  readonly revision: number;
  readonly updated: string;
  /** The ids of the latest requests, so that one sent twice applies once. */
  readonly applied: readonly string[];
};

export type CampaignSummary = {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly updated: string;
  readonly actions: number;
  readonly heroes: readonly Participant[];
};
