const BURST_SECONDS = 5;

/** A token bucket: a steady rate, with room for a burst. */
export class Allowance {
  private readonly perSecond: number;
  private left: number;
  private counted = performance.now();

  constructor(perSecond: number) {
    this.perSecond = perSecond;
    this.left = perSecond * BURST_SECONDS;
  }

  take(): boolean {
    const now = performance.now();
    const earned = ((now - this.counted) / 1000) * this.perSecond;
    this.left = Math.min(this.perSecond * BURST_SECONDS, this.left + earned);
    this.counted = now;
    if (this.left < 1) return false;
    this.left -= 1;
    return true;
  }
}
