import { refuse } from '../engine/refusal.ts';
import { say } from '../engine/text.ts';
import { PICTURE_LIMITS } from '../files/pictures/limits.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** What each seat has uploaded in the last day, by its token. Those are the only pictures that it may set. */
export class SeatPhotos {
  private uploads: readonly { readonly token: string; readonly id: string; readonly at: number }[] = [];

  of(token: string, now = Date.now()): string[] {
    this.uploads = this.uploads.filter(({ at }) => now - at < DAY_MS);
    return this.uploads.filter((each) => each.token === token).map(({ id }) => id);
  }

  /** The same picture again costs nothing. */
  add(token: string, id: string, now = Date.now()): void {
    const earlier = this.of(token, now);
    if (earlier.includes(id)) return;
    const limit = PICTURE_LIMITS.fromSeat.perDay;
    if (earlier.length >= limit) refuse(say('refusal.too-many-photos', { limit }));
    this.uploads = [...this.uploads, { token, id, at: now }];
  }
}
