import { timingSafeEqual } from 'node:crypto';
import { randomId } from '../engine/random.ts';
import { refuse } from '../engine/refusal.ts';
import type { Seating } from './seating.ts';
import type { Sqlite } from './storage/sqlite.ts';

/** What a token is good for. */
export type Pass =
  | { readonly kind: 'gm' }
  | { readonly kind: 'invitation'; readonly campaign: string }
  | { readonly kind: 'tv'; readonly campaign: string; readonly token: string }
  | { readonly kind: 'seat'; readonly campaign: string; readonly token: string };

/** How long after its last use a table is still in the middle of an evening. */
const EVENING_MS = 12 * 60 * 60 * 1000;

function same(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Every token that the server honours. A change is on disk before it counts. */
export class Passes {
  readonly gmToken: string;
  private readonly db: Sqlite;
  private readonly seatings: Map<string, Seating>;

  constructor(db: Sqlite, newGmToken = false) {
    this.db = db;
    const saved = newGmToken ? undefined : this.setting('gm-token');
    this.gmToken = saved ?? randomId();
    if (saved === undefined) this.set('gm-token', this.gmToken);
    const rows = db.column<string>('SELECT json_array(campaign, json(seating)) FROM seatings');
    this.seatings = new Map(rows.map((row) => JSON.parse(row) as [string, Seating]));
  }

  find(token: string): Pass | undefined {
    if (same(token, this.gmToken)) return { kind: 'gm' };
    for (const [campaign, { invitation, tv, seats }] of this.seatings) {
      if (same(token, invitation)) return { kind: 'invitation', campaign };
      if (same(token, tv)) return { kind: 'tv', campaign, token };
      if (seats.some((seat) => same(token, seat.token))) return { kind: 'seat', campaign, token };
    }
    return undefined;
  }

  seating(campaign: string): Seating | undefined {
    return this.seatings.get(campaign);
  }

  save(campaign: string, seating: Seating | undefined): void {
    try {
      if (!seating) this.db.run('DELETE FROM seatings WHERE campaign = ?', campaign);
      else this.db.run('REPLACE INTO seatings VALUES (?, ?)', campaign, JSON.stringify(seating));
    } catch {
      refuse('refusal.not-saved');
    }
    if (seating) this.seatings.set(campaign, seating);
    else this.seatings.delete(campaign);
  }

  get anyoneInvited(): boolean {
    return this.seatings.size > 0;
  }

  /** Whether phones may be waiting for the server to come back, as opposed to last week's having gone home. */
  get playersExpected(): boolean {
    return this.anyoneInvited && Date.now() - Number(this.setting('players-seen') ?? 0) < EVENING_MS;
  }

  notePlayers(): void {
    try {
      this.set('players-seen', String(Date.now()));
    } catch {
      // At worst, the GM has to invite again after a restart.
    }
  }

  private setting(name: string): string | undefined {
    return this.db.column<string>('SELECT value FROM settings WHERE name = ?', name)[0];
  }

  private set(name: string, value: string): void {
    this.db.run('REPLACE INTO settings VALUES (?, ?)', name, value);
  }
}
