import { timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { randomId } from '../engine/random.ts';
import { unlessDamaged } from '../files/campaign/inspect.ts';
import type { Seating } from './seating.ts';
import { save } from './storage/sqlite-work.ts';
import type { Sqlite } from './storage/sqlite.ts';

/** What a token is good for. */
export type Pass =
  | { readonly kind: 'gm' }
  | { readonly kind: 'invitation'; readonly campaign: string }
  | { readonly kind: 'tv'; readonly campaign: string; readonly token: string }
  | { readonly kind: 'seat'; readonly campaign: string; readonly token: string };

/** How long after its last use a table is still in the middle of an evening. */
const EVENING_MS = 12 * 60 * 60 * 1000;

const secret = z.string().min(1);

export const seatingSchema: z.ZodType<Seating> = z.looseObject({
  invitation: secret,
  tv: secret,
  seats: z.array(
    z.looseObject({ id: secret, name: z.string(), characters: z.array(z.string()), token: secret }),
  ),
});

function same(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Every token that the server honours. A change is on disk before it counts. */
export class Passes {
  gmToken: string;
  /** They hear when the GM's token has been replaced. */
  readonly onRenewal = new Set<() => void>();
  private readonly db: Sqlite;
  private readonly seatings = new Map<string, Seating>();
  /** The campaigns whose seating is damaged. They are as if nobody were invited. */
  readonly lost = new Set<string>();

  constructor(db: Sqlite, newGmToken = false) {
    this.db = db;
    const saved = newGmToken ? undefined : this.setting('gm-token');
    this.gmToken = saved ?? randomId();
    if (saved === undefined) this.set('gm-token', this.gmToken);
    const sql = 'SELECT CAST(campaign AS BLOB), CAST(seating AS BLOB) FROM seatings';
    for (const [campaign, json] of db.rows<[string, string]>(sql)) {
      const seating = unlessDamaged(() => seatingSchema.parse(JSON.parse(json)));
      if (seating) this.seatings.set(campaign, seating);
      else this.lost.add(campaign);
    }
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

  renewGmToken(): void {
    const token = randomId();
    save(this.db, () => this.set('gm-token', token));
    this.gmToken = token;
    for (const listener of this.onRenewal) listener();
  }

  seating(campaign: string): Seating | undefined {
    return this.seatings.get(campaign);
  }

  save(campaign: string, seating: Seating | undefined): void {
    save(this.db, () => {
      if (!seating) this.db.run('DELETE FROM seatings WHERE campaign = ?', campaign);
      else this.db.run('REPLACE INTO seatings VALUES (?, ?)', campaign, JSON.stringify(seating));
    });
    this.lost.delete(campaign);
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
    return this.db.column<string>('SELECT CAST(value AS BLOB) FROM settings WHERE name = ?', name)[0];
  }

  private set(name: string, value: string): void {
    this.db.run('REPLACE INTO settings VALUES (?, ?)', name, value);
  }
}
