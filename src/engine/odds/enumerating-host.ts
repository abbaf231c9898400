import type { Dice, Roll } from '../dice.ts';
import type { Choice } from '../host.ts';
import type { Character, CharacterId } from '../state.ts';
import type { Known } from './given.ts';
import { OddsHost } from './odds-host.ts';
import { Trail } from './trail.ts';

/** Thrown when there is too much to count. */
export const TOO_MANY = new Error('Too many outcomes to count');

const RUN_AGAIN = new Error('Something that was skipped matters after all');

const MOST_ROLLS = 200;
const MOST_DICE = 200;
const MOST_TOTALS = 2000;

/**
 * Answers with every roll in turn. It skips aftermaths, and in `each` everyone but `focus`, on the bet that no
 * question follows. Where one does, the run starts again without skipping, so the result is exact either way.
 */
export class EnumeratingHost extends OddsHost {
  /** Those who were skipped in some run. Their odds need a pass with them in focus. */
  readonly passedOver = new Set<CharacterId>();
  private readonly focus: CharacterId | undefined;
  private readonly trail = new Trail();
  private depth = 0;
  private skipped = false;
  private skipNothingAt = -1;

  constructor(known: Known, focus?: CharacterId) {
    super(known);
    this.focus = focus;
  }

  /** Calls `run` for every path through the dice. When it has made its last roll, the trail has the path's weight. */
  walk(run: (trail: Trail) => void): void {
    for (;;) {
      this.begin();
      this.depth = 0;
      this.skipped = false;
      try {
        run(this.trail);
      } catch (error) {
        if (error !== RUN_AGAIN) throw error;
        this.skipNothingAt = this.depth;
        continue;
      }
      this.skipNothingAt = -1;
      if (!this.trail.advance()) return;
    }
  }

  protected openRoll(dice: Dice): Roll {
    const { count, sides } = dice;
    if (this.depth >= MOST_ROLLS || count > MOST_DICE || count * sides > MOST_TOTALS) throw TOO_MANY;
    return this.trail.rollAt(this.depth++, dice);
  }

  override roll(purpose: string, by: Character | undefined, dice: Dice): Roll {
    if (this.skipped) throw RUN_AGAIN;
    return super.roll(purpose, by, dice);
  }

  override choose<Id extends string>(choice: Choice<Id>): Id {
    if (this.skipped) throw RUN_AGAIN;
    return super.choose(choice);
  }

  override each<C extends Character>(characters: readonly C[], rule: (character: C) => void): void {
    const others: C[] = [];
    for (const character of characters) {
      // A script's values go to whoever asks first, so nobody is put off while any are left.
      const now = characters.length === 1 || character.id === this.focus || this.unused !== undefined;
      if (now) rule(character);
      else others.push(character);
    }
    for (const character of others) {
      if (this.skip()) this.passedOver.add(character.id);
      else rule(character);
    }
  }

  override aftermath(rule: () => void): void {
    if (!this.skip()) rule();
  }

  private skip(): boolean {
    const rollFollows = this.depth < this.trail.length || this.depth === this.skipNothingAt;
    if (rollFollows || this.unused !== undefined) return false;
    this.skipped = true;
    return true;
  }
}
