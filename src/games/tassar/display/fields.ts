import type { Point } from '../../../engine/board/types.ts';
import type { RollKind } from '../../../engine/conditions/terms.ts';
import type { IconName, Offer } from '../../../engine/display.ts';
import type { FieldSettings, Form } from '../../../engine/form.ts';
import { EXTRA, ifAny, ifSet, optionsOf } from '../../../engine/form-parts.ts';
import type { NamedModifier, RuleId } from '../../../engine/state.ts';
import { type IdUnder, say, type Text } from '../../../engine/text.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { isOnTheBoard } from '../rules/board.ts';
import { chanceTotal } from '../rules/check.ts';
import { leavingObstacle } from '../rules/melee.ts';
import type { Trait } from '../rules/skill-checks.ts';
import { inFight, isAble } from '../rules/status.ts';
import { pacesOf } from '../rules/stride.ts';
import { type Action, moveObstacle } from '../rules/turn.ts';
import { ATTRIBUTES } from '../terms.ts';
import type { Character, Command, State, Tassar } from '../types.ts';

export type TassarOffer = Offer<Tassar>;

/** Labelled by the message `offer.<id>`. A command with nothing to fill in is given as it is. */
export const offer = (
  id: IdUnder<'offer'>,
  icon: IconName,
  rule: RuleId,
  rank: Offer['rank'],
  command: Command | ((form: Form) => Command),
): TassarOffer => ({
  id,
  label: `offer.${id}`,
  icon,
  rule,
  rank,
  build: typeof command === 'function' ? command : () => command,
});

export const when = (shown: unknown, ...offers: TassarOffer[]): TassarOffer[] => (shown ? offers : []);

export const askModifiers = (form: Form): NamedModifier[] | undefined => ifAny(form.modifiers('modifiers'));

export const othersThan = (state: State, character: Character): Character[] =>
  state.cast.filter((other) => other !== character && !other.status.dead);

export const ableOthers = (state: State, character: Character): Character[] =>
  othersThan(state, character).filter(isAble);

export const withChance = (state: State, character: Character, rating: Rating, kind?: RollKind): Text =>
  say('pick.rated', { label: rating.label, chance: chanceTotal(state, character, rating, kind) });

/** Asks for one of several, but not when there is only one. */
export function askRow<Row extends { readonly id: string }>(
  form: Form,
  name: IdUnder<'ask'>,
  rows: readonly [Row, ...Row[]],
  labelOf: (row: Row) => Text,
  settings?: FieldSettings & { readonly initial?: string | null },
): Row {
  if (rows.length === 1) return rows[0];
  const id = form.one(
    name,
    `ask.${name}`,
    rows.map((row) => ({ id: row.id, label: labelOf(row) })),
    settings,
  );
  return rows.find((row) => row.id === id) ?? rows[0];
}

export const isFilled = <T>(items: readonly T[]): items is readonly [T, ...T[]] => items.length > 0;

export const traitId = ({ skill, attribute }: Trait): string => attribute ?? `skill:${skill}`;

/** The attributes, and then the skills with the learnt ones first. */
export function traitsOf(
  state: State,
  { sheet }: Character,
): (Trait & { readonly id: string; readonly rating: Rating })[] {
  const derived = derivedOf(state, sheet);
  const skills = state.tables.skills.map(({ id }) => ({
    id: traitId({ skill: id }),
    skill: id,
    rating: derived.skill(id),
  }));
  return [
    ...ATTRIBUTES.map((attribute) => ({ id: attribute, attribute, rating: derived.checks[attribute] })),
    ...skills.toSorted((a, b) => Math.sign(b.rating.level) - Math.sign(a.rating.level)),
  ];
}

export function askTrait(
  form: Form,
  name: IdUnder<'ask'>,
  state: State,
  character: Character,
  initial?: Trait,
): Trait {
  const traits = traitsOf(state, character);
  const options = traits.map(({ id, rating }) => ({
    id,
    label: character.veil ? rating.label : withChance(state, character, rating),
  }));
  const same = traits.find(
    ({ skill, attribute }) => skill === initial?.skill && attribute === initial?.attribute,
  );
  const id = form.one(name, `ask.${name}`, options, { initial: same?.id });
  const { skill, attribute } = traits.find((trait) => trait.id === id) ?? {};
  return skill === undefined ? { attribute } : { skill };
}

/** On a board the move before is a place, which starts as the one that is `needed`. */
function askMove(form: Form, state: State, actor: Character, needed: Point | undefined): Action {
  const by = actor.id;
  if (pacesOf(state, actor).walk === 0) return { by };
  const to = form.spot('to', 'form.to', { initial: needed });
  return {
    by,
    to,
    keepTurn: ifSet(!to && inFight(state) && form.toggle('keepTurn', 'ask.keep-turn', EXTRA)),
  };
}

/** In a fight, an action may come with the turn's move, before or after. Out of a melee it is by fleeing. */
export function askAction(form: Form, state: State, actor: Character, needed?: Point): Action {
  const by = actor.id;
  if (isOnTheBoard(state, actor)) return askMove(form, state, actor, needed);
  if (!inFight(state) || moveObstacle(state, actor)) return { by };
  const times = leavingObstacle(state, actor)
    ? (['no', 'after'] as const)
    : (['no', 'before', 'after'] as const);
  const move = form.one('move', 'ask.move', optionsOf('pick.move', times), EXTRA);
  return { by, move: ifSet(move === 'before'), keepTurn: ifSet(move === 'after') };
}
