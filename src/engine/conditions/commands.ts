import { characterOf, charactersOf } from '../cast.ts';
import type { Host } from '../host.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import { type Character, isHero, type Shapes, type State } from '../state.ts';
import { nameOf, say } from '../text.ts';
import { type Borne, borneBy, conditionName, isSame, keepOnList, listOn, rowOf, setList } from './borne.ts';
import { makeDue } from './countdown.ts';
import { lastingInWords, leftOf } from './describe.ts';
import { DURATION, putOn, saysHowLong, setTime, takeOff, tellOn, timeFor } from './put-on.ts';
import type { ConditionCommand } from './types.ts';

type CommandOf<Name extends ConditionCommand['do']> = Extract<ConditionCommand, { do: Name }>;

const refuseMore = (who: Character): never =>
  refuse(say('refusal.too-many-conditions', { who: nameOf(who), limit: LIMITS.conditions }));

function add<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  command: CommandOf<'add-condition'>,
  io: Host,
): void {
  if ((command.condition === undefined) === (command.madeUp === undefined)) refuse('problem.which-condition');
  if (!rowOf(state, command)) refuse('refusal.no-such-condition');
  for (const who of charactersOf(state, command.who)) {
    if (rules.conditions.isDead(state, who))
      refuse(say('refusal.condition-on-dead', { who: nameOf(who) }), DURATION);
    if (!putOn(rules, state, who, command, io)) refuseMore(who);
  }
}

/** The open one first, for someone who has it both ways. */
function named(
  state: State,
  who: Character,
  command: Omit<CommandOf<'remove-condition'>, 'do'>,
): [Borne, ...Borne[]] {
  const { condition, name, secret } = command;
  if ((condition === undefined) === (name === undefined)) refuse('problem.which-condition');
  const [first, ...others] = borneBy(state, who).filter(
    ({ effect, secret: isSecret }) =>
      (secret ?? isSecret) === isSecret &&
      effect.condition === condition &&
      effect.madeUp?.name.toLowerCase() === name?.toLowerCase(),
  );
  return first ? [first, ...others] : refuse(say('refusal.condition-not-on', { who: nameOf(who) }));
}

/** condition/secret: it takes the place of an open one of its kind. */
function reveal(state: State, who: Character, { effect, row }: Borne, io: Host): void {
  const others = listOn(who, false).filter((each) => !isSame(each, effect));
  if (others.length >= LIMITS.conditions) refuseMore(who);
  keepOnList(who, true, (each) => each !== effect);
  setList(who, false, [...others, effect]);
  tellOn(state.clock, who, { effect, row, secret: false }, io);
}

function change(state: State, command: CommandOf<'change-condition'>, io: Host): void {
  const who = characterOf(state, command.who);
  const [borne] = named(state, who, command.reveal ? { ...command, secret: true } : command);
  const { effect, row, secret } = borne;
  if (saysHowLong(command)) setTime(effect, timeFor(state.clock, row, command));
  if (command.reveal) return reveal(state, who, borne, io);
  io.record?.({
    key: 'event.condition.changed',
    who: who.id,
    values: { condition: conditionName(row), time: lastingInWords(leftOf(state.clock, effect)) },
    rule: DURATION,
    secret: secret || !isHero(who),
  });
}

/** `Rules.settle` then counts it, as it would a turn. */
function passRound<G extends Shapes>(rules: Rules<G>, state: State<G>, io: Host): void {
  if (rules.round(state) !== null) refuse('refusal.round-in-fight', DURATION);
  io.record?.({ key: 'event.round-passes', rule: DURATION, tone: 'heading' });
  for (const who of state.cast) makeDue(who);
}

export function runConditionCommand<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  command: ConditionCommand,
  io: Host,
): void {
  switch (command.do) {
    case 'add-condition':
      return add(rules, state, command, io);
    case 'change-condition':
      return change(state, command, io);
    case 'pass-round':
      return passRound(rules, state, io);
    case 'remove-condition': {
      const who = characterOf(state, command.who);
      for (const each of named(state, who, command)) takeOff(who, each, io);
    }
  }
}
