import type { Game } from '../engine/game.ts';
import { type Answers, parseAnswerKey } from '../engine/question.ts';
import { same } from '../engine/same.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { Character, State } from '../engine/state.ts';
import type { Campaign, Entry } from '../table/record.ts';
import { eventLines } from '../text/narrate.ts';
import { namesIn, type Translator } from '../text/translator.ts';
import { momentOf } from './campaign/moment.ts';
import { detached } from './characters/detached.ts';
import { briefly } from './characters/write.ts';
import { SCENARIO_VERSION, scenarioShape } from './reading/scenario-shape.ts';
import { shapeOf } from './reading/shape.ts';
import { asWritten, type Spell } from './writing/as-written.ts';
import { RowsInUse } from './writing/rows-in-use.ts';
import { toYaml } from './writing/writer.ts';

type Naming = {
  nameOf(this: void, id: string): string;
  /** Those whom the action itself brings have no name before it. */
  isThere(this: void, id: string | undefined): boolean;
};

/** Answers by purpose, in the order they were asked for, and under names where several were asked. */
function givenIn<T>(
  answers: readonly (readonly [string, T])[],
  { nameOf, isThere }: Naming,
): object | undefined {
  const asked = answers.map(([key, value]) => ({ ...parseAnswerKey(key), value }));
  const valuesOf = (some: typeof asked): unknown =>
    some.length === 1 ? some[0]?.value : some.map(({ value }) => value);
  const entries = [...new Set(asked.map(({ purpose }) => purpose))].map((purpose) => {
    const own = asked.filter((each) => each.purpose === purpose);
    const people = [...new Set(own.map(({ by }) => by))];
    if (people.length === 1 || !people.every(isThere)) return [purpose, valuesOf(own)] as const;
    const byName = people.map(
      (id) => [nameOf(id ?? ''), valuesOf(own.filter(({ by }) => by === id))] as const,
    );
    return [purpose, Object.fromEntries(byName)] as const;
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function scriptOf(answers: Answers, naming: Naming): object {
  const all = Object.entries(answers);
  const choices = all.flatMap(([key, answer]) =>
    typeof answer === 'string' ? [[key, naming.nameOf(answer)] as const] : [],
  );
  return {
    dice: givenIn(
      all.filter(([, answer]) => typeof answer !== 'string'),
      naming,
    ),
    choose: givenIn(choices, naming),
  };
}

/** Gentle is off in scenarios, so an action in which the GM may have softened a blow must switch it on. */
const mayHaveBeenSoftened = (state: State, { action }: Entry): boolean =>
  state.settings.gentle &&
  Object.entries(action.answers).some(
    ([key, answer]) => typeof answer === 'string' && parseAnswerKey(key).by === undefined,
  );

const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/**
 * The journal's entry of this number as a scenario in YAML: everyone as they were, and the action with its dice.
 * It leaves out everyone's notes and the board's picture, but not the foes' numbers. A comment tells what happened, in `t`'s language.
 */
export async function writeReproduction(
  game: Game,
  campaign: Campaign,
  number: number,
  t: Translator,
): Promise<string> {
  const { state, entry, action } = momentOf(game, campaign, number);
  const { answers, force, waive, command, also = [] } = action;
  const archive = state.archive.filter(({ id }) => JSON.stringify(command).includes(JSON.stringify(id)));
  const everyone = [...state.cast, ...archive];
  const nameOf = (id: string): string => {
    const name = everyone.find((character) => character.id === id)?.name;
    const isClear = everyone.filter((other) => other.name === name || other.id === name).length === 1;
    return name !== undefined && isClear ? name : id;
  };
  const rows = new RowsInUse(game, state.tables);
  const spell: Spell = (id, refersTo) => (refersTo === 'cast' ? nameOf(id) : rows.note(id, refersTo));
  const { parts, commands } = scenarioShape(game);
  const castOf = (characters: readonly Character[]): unknown[] =>
    characters.map((character) =>
      asWritten(
        shapeOf(schemasOf(game).recruit),
        briefly(game, state, { ...character, notes: '', ownNotes: undefined }),
        spell,
      ),
    );

  const steps = [command, ...also].map(
    (each) => asWritten({ anyOf: Object.values(commands).flat() }, each, spell) as object,
  );
  const lastStep = {
    ...steps.at(-1),
    force: force || undefined,
    waive: waive && unlessEmpty(waive),
    ...scriptOf(answers, { nameOf, isThere: (id) => everyone.some((each) => each.id === id) }),
  };
  const body = {
    gentle: mayHaveBeenSoftened(state, entry) || undefined,
    modifiers: unlessEmpty(state.modifiers),
    clock: state.clock || undefined,
    purse: state.purse,
    board: asWritten(parts.board, state.board, spell),
    cast: castOf(state.cast),
    archive: unlessEmpty(
      castOf(archive.map((character) => ({ ...character, status: detached(game, character).status ?? {} }))),
    ),
    scene: same(state.scene, game.rules.freshScene())
      ? undefined
      : asWritten(parts.scene, state.scene, spell),
    steps: [...steps.slice(0, -1), lastStep],
  };
  const options = game.options.flatMap(({ id, choices }) =>
    state.options[id] === choices[0] ? [] : [[id, state.options[id]] as const],
  );
  const story = entry.events.map((event) => eventLines(t, event, namesIn(entry.cast))[0]);
  return toYaml(
    {
      version: SCENARIO_VERSION,
      game: game.id,
      options: unlessEmpty(Object.fromEntries(options)),
      ...rows.changes(true),
      ...body,
    },
    story.join('\n'),
  );
}
