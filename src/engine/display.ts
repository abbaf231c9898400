import type { BoardDisplay } from './board/plan.ts';
import type { Mark } from './conditions/terms.ts';
import type { Entries } from './edits/entries.ts';
import type { FieldOption, Form } from './form.ts';
import type { GameEvent } from './event.ts';
import type { Clause } from './retelling.ts';
import type { Character, CharacterId, RuleId, Shapes, State } from './state.ts';
import type { Text } from './text.ts';

// oxfmt-ignore
export type IconName =
  | 'attack' | 'shoot' | 'defend' | 'dice' | 'aim' | 'reload' | 'swap' | 'wait' | 'done' | 'run' | 'up' | 'down'
  | 'grab' | 'free' | 'hide' | 'fly' | 'chase' | 'bomb' | 'fall' | 'crash' | 'water' | 'poison' | 'heal' | 'meal'
  | 'rest' | 'clock' | 'star' | 'bolt' | 'people' | 'edit' | 'fight' | 'round' | 'flag' | 'door' | 'other';

export type Condition = {
  readonly id: string;
  readonly label: Text;
  readonly rule: RuleId;
  /** The time left, or the other party. Players don't see a foe's. */
  readonly detail?: Text;
  readonly tone: 'good' | 'bad' | 'plain';
  /** One that has been put on them, as opposed to a state of the game's own, has this. */
  readonly mark?: Mark;
  /** For the GM alone. */
  readonly secret?: boolean;
};

export type Gauge = {
  /** As the game counts, such as "4 of 11 wounds". It is for where there is no bar. */
  readonly label: Text;
  /** The figure beside the bar, which falls as the bar does, such as "7 of 11 left". */
  readonly left: Text;
  /** The bar is full at `max` and empty at 0. Below 0 it goes on to `min`, where the character is dead. */
  readonly value: number;
  readonly max: number;
  readonly min: number;
};

export type Card = {
  readonly gauge: Gauge;
  readonly conditions: readonly Condition[];
  /** The weapon in hand, which anyone can see. */
  readonly holding: Text | undefined;
  /** Ammunition, armour and the like. Players don't see a foe's. */
  readonly facts: readonly Text[];
  /** In a round: whether they still have an action. */
  readonly hasAction: boolean | undefined;
};

export type TurnSlot = {
  /** Several act at the same time. */
  readonly who: readonly CharacterId[];
  readonly initiative: number | undefined;
  readonly phase: 'done' | 'now' | 'waiting' | 'later';
};

export type SceneDisplay = {
  /** Such as "Fight, round 2". */
  readonly title: Text;
  readonly order: readonly TurnSlot[];
  /** What holds for everyone. */
  readonly notes: readonly Text[];
};

/** For a check: its skill or attribute as one word, which a screen remembers for the next check of any kind. */
type Topic<Command> = {
  of(command: Command): string | undefined;
  /** What the form then starts with, by field name. */
  picks(topic: string): Readonly<Record<string, string>>;
};

/** Something that can be done now. Whether a rule bars it is found by trying the command, so it isn't said here. */
export type Offer<G extends Shapes = Shapes> = {
  readonly id: string;
  readonly label: Text;
  /** A word for its tab, where the label is a sentence. */
  readonly tab?: Text;
  /** Its price or what is left, in a few letters on its button. */
  readonly badge?: Text;
  /** What it costs and does, as short phrases above its form. */
  readonly about?: readonly Text[];
  readonly icon: IconName;
  readonly rule?: RuleId;
  /** `main` ones are always in view, and a character's first is open from the start. `gm` ones are the GM's tools. */
  readonly rank: 'main' | 'more' | 'gm';
  /** It repeats something secret, and so is secret unless the GM says otherwise. */
  readonly secret?: boolean;
  /** A command that asks nothing of the form is sent at once when tapped. */
  build(form: Form): G['command'];
  /** The command without others' rolls that would come first, so that the form can show the actor's own chance. */
  alone?(command: G['command']): G['command'];
  /** Several roll at once, so no one chance stands for it. */
  readonly together?: boolean;
  readonly topic?: Topic<G['command']>;
};

/** Something that the lab can swap, to see what difference it makes. */
export type Gear<G extends Shapes = Shapes> = {
  readonly label: Text;
  readonly options: readonly FieldOption[];
  /** Gives a forked character that piece, ready for use. */
  equip(character: Character<G>, option: string): void;
};

/** What the screens and the command line show of a game, as data. */
export interface Display<G extends Shapes = Shapes> {
  readonly board: BoardDisplay<G>;

  card(state: State<G>, character: Character<G>): Card;

  scene(state: State<G>): SceneDisplay;

  /** What one character can do, or have done to them by the GM. */
  offers(state: State<G>, character: Character<G>): Offer<G>[];

  /** What the GM can do to the scene: start a fight, begin the next round, end it. The likeliest comes first. */
  sceneOffers(state: State<G>): Offer<G>[];

  /** Whether the first of those is owed before the fight goes on, as the place where a missed grenade lands is. */
  awaitsGm?(state: State<G>): boolean;

  /** What the party does between fights: rest, care, experience. */
  campOffers(state: State<G>): Offer<G>[];

  /** When someone will be well, where camp would give them more than plain rest. */
  outlook?(state: State<G>, character: Character<G>): Text | undefined;

  /** The clauses of an action's sentence, from its events as the reader has them. It gets no headings or initiative. */
  retell(this: void, events: readonly GameEvent[]): Clause[];

  gear(state: State<G>): Gear<G>[];

  /** The numbers in `--json`, whose names outside scripts rely on. */
  report(state: State<G>, character: Character<G>): Record<string, number>;

  /** All that is written on a sheet, from which the log tells what an edit changed. */
  entries(state: State<G>, sheet: G['sheet']): Entries<G['sheet']>;

  /** The sheet as labelled lines, for the command line and for summaries. */
  describe(state: State<G>, sheet: G['sheet']): { readonly label: Text; readonly value: Text }[];
}
