import type { Point } from './board/types.ts';
import type { Character, CharacterId, NamedModifier } from './state.ts';
import type { Text } from './text.ts';

export type FieldOption<Id extends string = string> = {
  readonly id: Id;
  readonly label: Text;
  readonly hint?: Text;
};

export type FieldSettings = {
  /** Seldom needed, so kept one tap away. */
  readonly extra?: boolean;
  /** Show the odds of each alternative side by side. */
  readonly compare?: boolean;
  /** However many the options are, each is one tap. */
  readonly spread?: boolean;
  /** The field of the command that it sets, if that has another name. A player isn't shown one that is the GM's. */
  readonly sets?: string;
  readonly hint?: Text;
};

export type WhoSettings<C extends Character = Character> = {
  readonly initial?: CharacterId | null;
  /** Those who may be picked too, but only on purpose, such as friends and the fallen for a blow. */
  readonly unusual?: readonly C[];
  /** Whom a long list begins with, after `initial`. It is called only when the list is shown. */
  readonly likeliest?: () => readonly Character[];
};

export type NumberRange = {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** Whether a figure may be typed with decimals. */
  readonly fractions?: boolean;
};

/**
 * Asks for the fields of a command. Each call shows a control and returns its present value, so a later field can
 * depend on an earlier one. `name` is unique within the form.
 */
export interface Form {
  /** `options` is never empty. Without `initial` the first is picked. */
  one<Id extends string>(
    name: string,
    label: Text,
    options: readonly FieldOption<Id>[],
    settings?: FieldSettings & { readonly initial?: Id | null },
  ): Id;

  /** `candidates` is never empty. */
  who<C extends Character>(
    name: string,
    label: Text,
    candidates: readonly C[],
    settings?: FieldSettings & WhoSettings<C>,
  ): C;

  /** The ids, in the order in which they were picked. */
  several(
    name: string,
    label: Text,
    candidates: readonly Character[],
    settings?: FieldSettings & { readonly initial?: readonly CharacterId[] },
  ): CharacterId[];

  toggle(name: string, label: Text, settings?: FieldSettings & { readonly initial?: boolean }): boolean;

  number(
    name: string,
    label: Text,
    settings: FieldSettings & NumberRange & { readonly initial: number },
  ): number;

  optionalNumber(name: string, label: Text, settings: FieldSettings & NumberRange): number | undefined;

  /**
   * A place that is picked on the board, or none. The board's taps and drags set the fields named `target`, `to` (where
   * to move first) and `at` (where to aim).
   */
  spot(name: string, label: Text, settings?: FieldSettings & { readonly initial?: Point }): Point | undefined;

  words(name: string, label: Text, settings?: FieldSettings): string;

  /** The GM's named modifiers for this roll: saved ones as chips, or a new one. */
  modifiers(name: string, label?: Text): NamedModifier[];
}
