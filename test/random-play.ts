import type { Point } from '../src/engine/board/types.ts';
import type { Offer } from '../src/engine/display.ts';
import type { Form } from '../src/engine/form.ts';
import type { Game } from '../src/engine/game.ts';
import { preview } from '../src/engine/hosts/table-host.ts';
import type { Command } from '../src/engine/perform.ts';
import type { Question } from '../src/engine/question.ts';
import type { Die } from '../src/engine/random.ts';
import { schemasOf } from '../src/engine/schemas.ts';
import type { State } from '../src/engine/state.ts';
import type { Text } from '../src/engine/text.ts';
import { randomStoryCommand } from './adventure.ts';

export const pick = <T>(die: Die, items: readonly T[]): T => items[die(items.length) - 1]!;

/** Fills in a form at random, mostly leaving things as they are. `read` sees every text that it would show. */
export function randomForm(die: Die, read: (text: Text) => void = () => {}, around?: Point): Form {
  const show = (...texts: (Text | undefined)[]) => texts.forEach((text) => text !== undefined && read(text));
  const inRange = ({ min, max, step = 1 }: { min: number; max: number; step?: number }) =>
    min + (die(Math.min(40, Math.floor((max - min) / step) + 1)) - 1) * step;
  return {
    one(_name, label, options, settings) {
      show(label, settings?.hint, ...options.flatMap((option) => [option.label, option.hint]));
      const initial = options.find(({ id }) => id === settings?.initial) ?? options[0]!;
      return (die(2) === 1 ? initial : pick(die, options)).id;
    },
    who(_name, label, candidates, settings) {
      show(label, settings?.hint);
      const unusual = settings?.unusual ?? [];
      return pick(die, unusual.length > 0 && die(5) === 1 ? [...candidates, ...unusual] : candidates);
    },
    several(_name, label, candidates, settings) {
      show(label, settings?.hint);
      return die(2) === 1
        ? [...(settings?.initial ?? [])]
        : candidates.filter(() => die(3) === 1).map(({ id }) => id);
    },
    toggle: (_name, label, settings) => (
      show(label, settings?.hint),
      (settings?.initial ?? false) !== (die(5) === 1)
    ),
    number: (_name, label, settings) => (
      show(label, settings.hint),
      die(2) === 1 ? settings.initial : inRange(settings)
    ),
    optionalNumber: (_name, label, settings) => (
      show(label, settings.hint),
      die(2) === 1 ? undefined : inRange(settings)
    ),
    spot(_name, label, settings) {
      show(label, settings?.hint);
      if (!around || die(3) > 1) return settings?.initial;
      return [around[0] + (die(81) - 41) / 10, around[1] + (die(81) - 41) / 10];
    },
    words: (_name, label, settings) => (show(label, settings?.hint), 'Something'),
    modifiers: (_name, label) => (show(label), die(6) === 1 ? [{ name: 'Fog', amount: die(5) - 3 }] : []),
  };
}

/** A command that only moves things and money about. It may well be refused. */
export function randomTransfer(state: State, die: Die): Command {
  const [by, target] = [pick(die, state.cast), pick(die, state.cast)];
  const listed = by.items?.length ? pick(die, by.items) : undefined;
  const party = die(2) === 1 ? undefined : [target.id, pick(die, state.cast).id];
  const cash = die(12);
  return pick<Command>(die, [
    { do: 'give', by: by.id, target: target.id, item: listed, count: die(3) },
    { do: 'give', by: by.id, target: target.id, item: listed, cash },
    { do: 'give', by: by.id, toPurse: true, cash },
    { do: 'give', fromPurse: true, target: target.id, cash },
    { do: 'share-out', by: by.id, cash, each: die(3) === 1, party },
    { do: 'share-out', fromPurse: true, party },
    { do: 'loot', party, toPurse: die(3) === 1 },
    {
      do: 'loot',
      who: [by.id],
      by: target.id,
      weapons: (by.sheet as { weapons: string[] }).weapons.slice(0, 1),
    },
  ]);
}

const offersOf = (commands: readonly Command[]): Offer[] =>
  commands.map((command) => ({
    id: command.do,
    label: 'table.conditions',
    icon: 'star',
    rank: 'gm',
    build: () => command,
  }));

/** What the dialogs for conditions and belongings send, which are built from no offer. */
function dialogCommands(state: State, die: Die): Offer[] {
  const { cast, tables } = state;
  const { id: who, status } = pick(die, cast);
  const length = pick(die, [{}, {}, { rounds: die(3) }, { minutes: die(90) }, { untilRemoved: true }]);
  const madeUp = { name: 'Soaked', checks: 1, noMove: die(2) === 1 };
  const which = die(5) === 1 ? { madeUp } : { condition: pick(die, tables.conditions)?.id };
  const borne = (status.conditions ?? []).map((each) => ({
    who,
    condition: each.condition,
    name: each.madeUp?.name,
  }));
  const commands = [
    { do: 'add-condition', who: [who], ...which, ...length },
    randomTransfer(state, die),
    ...borne.flatMap((each) => [
      { do: 'remove-condition', ...each },
      { do: 'change-condition', ...each, rounds: die(3) },
    ]),
  ] as Command[];
  return offersOf(commands);
}

function someOffers(game: Game, state: State, die: Die): Offer[] {
  if (state.adventures && die(game.rules.round(state) === null ? 2 : 12) === 1)
    return offersOf([randomStoryCommand(state, die)]);
  const { display, rules } = game;
  const acting = state.cast.filter(({ id }) => rules.acting(state).includes(id));
  const kind = die(12);
  if (kind <= 9 && acting.length > 0)
    return display.offers(state, pick(die, acting)).filter(({ rank }) => rank !== 'gm');
  if (kind <= 3) return display.sceneOffers(state).slice(0, 1);
  if (kind === 4) return display.campOffers(state);
  if (kind === 11 && state.cast.some(({ powers }) => powers)) return dialogCommands(state, die);
  if (kind === 12 || state.cast.length === 0) return display.sceneOffers(state);
  return display.offers(state, pick(die, state.cast));
}

/** A command that the screen offers and no rule bars. It throws if there seems to be none. */
export function randomCommand(game: Game, state: State, die: Die, read?: (text: Text) => void): Command {
  for (let tries = 0; tries < 500; tries++) {
    const offers = someOffers(game, state, die);
    if (offers.length === 0) continue;
    const offer = die(3) === 1 ? offers[0]! : pick(die, offers);
    read?.(offer.label);
    const placed = state.cast.filter(({ at }) => at);
    const acting = placed.find(({ id }) => game.rules.acting(state).includes(id));
    const around = placed.length > 0 ? (acting ?? pick(die, placed)).at : undefined;
    const command = schemasOf(game).command.parse(offer.build(randomForm(die, read, around)));
    const { refused } = preview(game, state, command);
    if (!refused) return command;
    read?.(refused.reason);
  }
  throw new Error('Stuck: nothing on offer can be done');
}

/** Random choices, and `null` for every roll so that the app rolls it. */
export const randomAnswers = (questions: readonly Question[], die: Die) =>
  questions.map((question) => ({
    key: question.key,
    value: question.kind === 'choice' ? pick(die, question.options).id : null,
  }));
