import { characterOf } from '../src/engine/cast.ts';
import type { GameEvent } from '../src/engine/event.ts';
import type { Game } from '../src/engine/game.ts';
import { playScripted, type Script } from '../src/engine/hosts/script-host.ts';
import { preview } from '../src/engine/hosts/table-host.ts';
import { newState } from '../src/engine/new-state.ts';
import type { Command } from '../src/engine/perform.ts';
import { schemasOf } from '../src/engine/schemas.ts';
import type { Shapes, State } from '../src/engine/state.ts';
import { eventLines } from '../src/text/narrate.ts';
import { namesIn } from '../src/text/translator.ts';
import { strictTranslators } from './translators.ts';

type Member = { side?: string; tactics?: string; status?: object; [sheetField: string]: unknown };

/**
 * Sets up worked examples: `const stage = await stageFor(game)`, then `stage({ Tilda: { strength: 6 } })`.
 * Ids are the names. A missing or unused roll throws, and so does a log that doesn't read in every language.
 */
export async function stageFor<G extends Shapes>(typed: Game<G>) {
  const game = typed as unknown as Game;
  const translators = await strictTranslators(game);
  const schemas = schemasOf(game);

  return (members: Record<string, Member>, options: Record<string, string> = {}) => {
    const cast = Object.entries(members).map(([name, { side, tactics, status, ...sheet }]) =>
      schemas.recruit.parse({ id: name, name, side, tactics, status, sheet }),
    );
    let state = newState(game, { cast, options });
    state.settings = { ...state.settings, gentle: false };
    let events: GameEvent[] = [];
    let log: string[] = [];
    return {
      get state() {
        return state as State<G>;
      },
      /** The last step's events, and its log in English. */
      get events() {
        return events;
      },
      get log() {
        return log;
      },
      get: (name: string) => characterOf(state as State<G>, name),
      /** A step as in a scenario file: the command with its `dice` and `choose`. */
      play({ dice, choose, force, waive, ...command }: Command & Script) {
        const result = playScripted(game, state, schemas.command.parse(command), {
          dice,
          choose,
          force,
          waive,
        });
        const names = namesIn(result.state.cast, state.cast);
        [log = []] = translators.map((t) => result.events.flatMap((event) => eventLines(t, event, names)));
        ({ state, events } = result);
        return this;
      },
      /** Why the command would be refused, or `undefined`. */
      refusal(command: Command) {
        const { refused } = preview(game, state, schemas.command.parse(command));
        if (refused) for (const t of translators) t.text(refused.reason);
        return refused;
      },
    };
  };
}
