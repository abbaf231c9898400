import type { Dice, Roll } from '../engine/dice.ts';
import type { Choice } from '../engine/host.ts';
import { type Script, ScriptHost } from '../engine/hosts/script-host.ts';
import type { Die } from '../engine/random.ts';
import type { Character } from '../engine/state.ts';
import type { Sum } from '../engine/sum.ts';
import type { Text } from '../engine/text.ts';
import type { Players } from './types.ts';

/** Answers from the step, then from the program's callbacks, and last from the die and the tactic. */
export class PlayersHost extends ScriptHost {
  private readonly script: Script;
  private readonly players: Players;
  private readonly tell: (text: Text) => string;

  constructor(script: Script, die: Die, players: Players, tell: (text: Text) => string) {
    super(script, die);
    this.script = script;
    this.players = players;
    this.tell = tell;
  }

  override roll(purpose: string, by: Character | undefined, dice: Dice, need?: Sum): Roll {
    const { count, sides } = dice;
    const faces = this.script.dice?.[purpose]
      ? undefined
      : this.players.roll?.({ purpose, by: by?.name, count, sides, need: need?.total });
    if (faces === undefined) return super.roll(purpose, by, dice);
    // As a script of their own, the faces are checked like any others.
    const own = new ScriptHost({ dice: { [purpose]: faces } });
    const roll = own.roll(purpose, by, dice);
    own.finish();
    return roll;
  }

  override choose<Id extends string>(choice: Choice<Id>): Id {
    const { purpose, by, prompt, options, suggested } = choice;
    const isOpen = !this.script.choose?.[purpose] && options().length > 1;
    const answer = isOpen
      ? this.players.choose?.({
          purpose,
          by: by?.name,
          prompt: this.tell(prompt),
          options: options().map(({ id, label }) => ({ id, label: this.tell(label) })),
          suggested,
        })
      : undefined;
    return answer === undefined
      ? super.choose(choice)
      : new ScriptHost({ choose: { [purpose]: [answer] } }).choose(choice);
  }
}
