import type { Dice, Roll } from '../dice.ts';
import type { GameEvent } from '../event.ts';
import { type Die, type Seed, seededDie } from '../random.ts';
import type { Character } from '../state.ts';
import { SimulatingHost } from './simulating-host.ts';

type Fight = { readonly seed: Seed; readonly number: number; round(): number | null };

/**
 * Keeps two variants of a fight on the same dice. With one stream of dice they fall out of step at the first roll
 * that only one of them makes. Here a stream is one character's for one purpose in one round, so their attack in
 * round 3 is the same roll in both, whatever came before.
 */
export class PairedHost extends SimulatingHost {
  private readonly turnTo: (stream: string) => void;

  constructor(fight: Fight, record?: (event: GameEvent) => void) {
    const streams = new Map<string, Die>();
    let current: Die;
    super((sides) => current(sides), record);
    this.turnTo = (stream) => {
      const key = `${fight.round()} ${stream}`;
      current = streams.get(key) ?? seededDie(`${fight.seed} ${key}`, fight.number);
      streams.set(key, current);
    };
  }

  override roll(purpose: string, by: Character | undefined, dice: Dice): Roll {
    this.turnTo(`${by?.id} ${purpose}`);
    return super.roll(purpose, by, dice);
  }
}
