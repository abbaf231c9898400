import type { Roll } from '../dice.ts';
import { greatestCommonDivisor } from './fraction.ts';
import type { Outcomes } from './outcomes.ts';
import type { Trail } from './trail.ts';

/** The ways that a stretch can end. The first path to each stands for all that end alike. */
export class Endings {
  private readonly found = new Map<string, { readonly rolls: readonly Roll[]; ways: bigint }>();
  private outOf = 1n;

  add(ending: string, trail: Trail): void {
    const { ways, outOf } = trail.weight;
    if (this.outOf % outOf !== 0n) {
      const factor = outOf / greatestCommonDivisor(this.outOf, outOf);
      this.outOf *= factor;
      for (const each of this.found.values()) each.ways *= factor;
    }
    let alike = this.found.get(ending);
    if (!alike) this.found.set(ending, (alike = { rolls: trail.rolls, ways: 0n }));
    alike.ways += ways * (this.outOf / outOf);
  }

  get outcomes(): Outcomes {
    return { all: [...this.found.values()], outOf: this.outOf };
  }
}
