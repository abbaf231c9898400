import type { Game } from '../../engine/game.ts';
import type { Given, Script } from '../../engine/hosts/script-host.ts';
import type { Command } from '../../engine/perform.ts';
import { schemasOf } from '../../engine/schemas.ts';
import type { State } from '../../engine/state.ts';
import { namesIn } from '../../text/translator.ts';
import { refusedAt } from '../problem.ts';
import { check } from './check.ts';
import { Reader } from './reader.ts';
import { scenarioShape } from './scenario-shape.ts';
import { mapValues } from './shape.ts';
import { knownRows, type TableChanges } from './table-changes.ts';
import { mapNode, type MapNode, type Node } from './tree.ts';

/** A step is read only when its turn comes, since the steps before it may add characters and rows. */
export interface Step {
  /** Hands over the step as the engine takes it. A mistake in it, or a refusal of it, throws `BadInput`. */
  apply<T>(state: State, work: (command: Command, script: Script) => T): T;
}

const mapGiven = <A, B>(given: Given<A>, change: (values: readonly A[]) => B[]): Given<B> =>
  mapValues(given, (values) =>
    Array.isArray(values) ? change(values) : mapValues(values as Record<string, readonly A[]>, change),
  );

/** What can be chosen is known only once the rule asks, so a word that fits nothing is left for it to refuse. */
function choiceIn(reader: Reader, word: string): string {
  // A number is an answer as it stands, even if someone is called that.
  if (/^\d+$/.test(word)) return word;
  return (reader.vocabulary.answers.find(word) ?? reader.references('cast').find(word))?.id ?? word;
}

type Written = Command & Omit<Script, 'dice'> & { readonly dice?: Given<number | number[]> };

export function stepOf(game: Game, node: Node, removed?: TableChanges['removed']): Step {
  const { commands, stepThatDoes } = scenarioShape(game);
  return {
    apply(state, work) {
      const cast = [...state.cast, ...state.archive];
      const reader = new Reader(game, knownRows(game, state.tables, removed), cast);
      const map = asMap(node);
      const shape = stepThatDoes(reader.tagOf(map, 'do', Object.keys(commands)));
      const { dice = {}, choose = {}, force, waive, ...fields } = reader.read(shape, map) as Written;
      const command = check(schemasOf(game).command, fields, node);
      const choices = mapGiven(choose, (answers) => answers.map((word) => choiceIn(reader, word)));
      const script = {
        dice: mapGiven(dice, (faces) => faces.flat()),
        choose: Object.fromEntries(
          Object.entries(choices).map(([purpose, answers]) => [
            /^[a-z]/.test(purpose) ? purpose : purpose.toLowerCase(),
            answers,
          ]),
        ),
        force,
        waive,
      };
      return refusedAt(node, namesIn(cast), () => work(command, script));
    },
  };
}

/** A step with no fields may be just its name, as in `- start-fight`. */
const asMap = (node: Node): MapNode => (node.kind === 'map' ? node : mapNode([['do', node]], node));
