import type { Character } from '../state.ts';

/** To every host but the one that counts odds, a rule's marks are plain calls. */
export abstract class PlainHost {
  each<C extends Character>(characters: readonly C[], rule: (character: C) => void): void {
    characters.forEach((character) => rule(character));
  }

  aftermath(rule: () => void): void {
    rule();
  }

  stretch<Args extends unknown[], Result>(rule: (...args: Args) => Result, ...args: Args): Result {
    return rule(...args);
  }

  timer(time: number): number {
    return time;
  }
}
