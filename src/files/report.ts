import { powerIn, weaponFor } from '../engine/belongings/items.ts';
import type { Item } from '../engine/belongings/types.ts';
import type { Game } from '../engine/game.ts';
import { findRow } from '../engine/rows.ts';
import { given } from '../engine/same.ts';
import type { Character, State } from '../engine/state.ts';
import { eventLines } from '../text/narrate.ts';
import type { StandIns } from '../text/stand-ins.ts';
import { namesIn, type Translator } from '../text/translator.ts';
import type { PlayedStep } from './play.ts';

/** One of the game's own items has its `kind` for a name, so that it is the same in every language. */
type ItemReport = {
  readonly name: string;
  readonly count: number;
  readonly kind?: string;
  /** The weapon that it is ammunition for. */
  readonly for?: string;
  readonly power?: string;
};

function itemReport(state: State, item: Item): ItemReport {
  const { kind, count, name = findRow(state.tables.items, kind)?.name ?? kind ?? '' } = item;
  return { name, count, ...given({ kind, for: weaponFor(state, item), power: powerIn(state, item) }) };
}

/** A character in `--json`, with the game's own numbers beside these fields. Outside scripts rely on the names. */
export type CharacterReport = {
  readonly name: string;
  readonly side: string;
  readonly conditions: readonly string[];
  /** Their own, by id. */
  readonly powers: readonly string[];
  readonly items: readonly ItemReport[];
  readonly cash: number;
  /** Where they are on the board, if they are on one. */
  readonly at?: readonly [x: number, y: number];
  readonly [field: string]: unknown;
};

export function reportOf({ display }: Game, state: State, character: Character): CharacterReport {
  const { name, side, sheet, at, powers = [], cash = 0 } = character;
  const items = (character.items ?? []).map((item) => itemReport(state, item));
  const conditions = display.card(state, character).conditions.map(({ id }) => id);
  return {
    name,
    side,
    ...sheet,
    ...display.report(state, character),
    conditions,
    powers,
    items,
    cash,
    ...(at && { at }),
  };
}

/** One line of the log, as `--json` and the library give it. Characters go by name. */
export type LogEvent = {
  /** What kind of line it is, in any language. */
  readonly key: string;
  readonly text: string;
  /** How each number was added up. */
  readonly details: readonly string[];
  readonly rule?: string;
  readonly who?: string;
  readonly target?: string;
  /** The faces rolled. */
  readonly dice?: readonly number[];
  /** The harm that `who` took, or healed if negative. */
  readonly harm?: number;
};

export function logOf(t: Translator, { events, cast }: PlayedStep, standIns?: StandIns): LogEvent[] {
  const names = namesIn(cast);
  return events.map((event) => {
    const { key, rule, who, target, roll, harm } = event;
    const [text, ...details] = eventLines(t, event, names, standIns);
    const extras = { rule, who: who && names(who), target: target && names(target), dice: roll?.faces, harm };
    return {
      key,
      text,
      details,
      ...given(extras),
    };
  });
}

/** A step as plain text: its headline, and under it the rest. */
export const storyOf = (log: readonly LogEvent[]): string =>
  log
    .flatMap(({ text, details }, index) => [
      index === 0 ? text : `  ${text}`,
      ...details.map((line) => `    ${line}`),
    ])
    .join('\n');
