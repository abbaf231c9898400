import { makeRoom } from '../board/placing.ts';
import { charactersOf } from '../cast.ts';
import type { ChoiceOption, Host } from '../host.ts';
import { tellOfCompany } from '../tell-of-company.ts';
import { refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import { HEROES } from '../terms.ts';
import { nameOf, say, type Text, words } from '../text.ts';
import { causesAtTurn, causesFor, markAnswered } from './losses.ts';
import { type Answer, suggestedAnswer } from './suggest.ts';
import type { Cause, MoraleCommand, MoraleRules } from './types.ts';

const LOSING_HEART = 'morale/losing-heart';
const WITHDRAWAL = 'morale/withdrawal';

const ANSWERS: readonly Answer[] = ['flee', 'give-up', 'fight-on'];

const optionsWith = (suggested: Answer): ChoiceOption<Answer>[] =>
  ANSWERS.map((id) => ({ id, label: `morale.${id}`, ...(id === suggested && { hint: 'morale.suggested' }) }));

export const sideName = (side: string): Text => (side === 'foes' ? 'morale.foes' : words(side));

export const lossOf = ([first, second]: readonly Cause[]): Text =>
  `morale.lost.${second ? 'both' : (first ?? 'nothing')}`;

/** What `Rules.decide` gives in place of the tactic's action, when the question is due. */
export const dueCommand = <G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  character: Character<G>,
): MoraleCommand | undefined =>
  causesAtTurn(morale, state, character).length > 0 ? { do: 'morale', side: character.side } : undefined;

/** Those under a veil have yet to meet the heroes, and so don't go with their side. */
export const membersOf = <G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  side: string,
): Character<G>[] =>
  state.cast.filter((each) => each.side === side && !each.underVeil && morale.standing(state, each) === 'in');

function tell<G extends Shapes>(
  what: 'flee' | 'give-up' | 'rejoin',
  company: readonly Character<G>[],
  io: Host,
): void {
  // What is grave is kept when the story is abridged.
  const tone = what === 'rejoin' ? undefined : 'grave';
  tellOfCompany(company, { key: `event.morale.${what}`, rule: WITHDRAWAL, tone }, io);
}

/** A fight that went on against nobody in view would tell of those under a veil. */
function endIfOnlyVeiledOppose<G extends Shapes>(morale: MoraleRules<G>, state: State<G>, io: Host): void {
  if (!morale.inFight(state) || !state.cast.some(({ underVeil }) => underVeil)) return;
  const met = state.cast.filter((each) => !each.underVeil && morale.standing(state, each) === 'in');
  if (new Set(met.map(({ side }) => side)).size < 2) morale.decideFight(state, io);
}

/** morale/withdrawal: those who would flee and can't give up instead. */
function withdraw<G extends Shapes>(
  morale: MoraleRules<G>,
  state: State<G>,
  company: readonly Character<G>[],
  how: 'flee' | 'give-up',
  io: Host,
): void {
  const fleeing = how === 'flee' ? company.filter((each) => morale.canFlee(state, each, company)) : [];
  const staying = company.filter((each) => !fleeing.includes(each));
  tell('flee', fleeing, io);
  tell('give-up', staying, io);
  morale.flee(state, fleeing, io);
  for (const each of staying) morale.giveUp(state, each, io);
  endIfOnlyVeiledOppose(morale, state, io);
}

/** morale/losing-heart. Players learn nothing of the question, nor of its cause, nor that a side fights on. */
function askGm<G extends Shapes>(morale: MoraleRules<G>, state: State<G>, side: string, io: Host): void {
  if (side === HEROES) refuse('refusal.morale.heroes', LOSING_HEART);
  const members = membersOf(morale, state, side);
  if (members.length === 0) refuse(say('refusal.morale.nobody', { side: words(side) }), LOSING_HEART);
  const causes = causesFor(morale, state, side);
  const inView = members.filter(({ hidden }) => !hidden);
  const values = { side: sideName(side), loss: lossOf(causes) };
  const suggested = suggestedAnswer(morale, state, inView.length > 0 ? inView : members);
  const answer = io.choose({
    purpose: 'morale',
    by: undefined,
    prompt: say('choice.morale', values),
    rule: LOSING_HEART,
    options: () => optionsWith(suggested),
    suggested,
  });
  markAnswered(state, side, causes);
  const key = answer === 'fight-on' ? 'event.morale.holds' : 'event.morale.breaks';
  io.record?.({ key, values, rule: LOSING_HEART, secret: true });
  if (answer !== 'fight-on') withdraw(morale, state, members, answer, io);
}

function rejoin<G extends Shapes>(rules: Rules<G>, state: State<G>, company: Character<G>[], io: Host): void {
  const { morale } = rules;
  for (const each of company) {
    if (!morale.withdrawal(each) && morale.standing(state, each) !== 'aside')
      refuse(say('refusal.morale.not-out', { who: nameOf(each) }), WITHDRAWAL);
  }
  tell('rejoin', company, io);
  morale.rejoin(state, company, io);
  makeRoom(rules.board, state, company, io);
}

export function runMorale<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  command: MoraleCommand,
  io: Host,
): void {
  const { morale } = rules;
  if (command.do !== 'rejoin' && rules.round(state) === null) refuse('refusal.no-fight');
  if (command.do === 'morale') return askGm(morale, state, command.side, io);
  const company = charactersOf(state, command.who);
  if (company.length === 0) refuse('refusal.morale.no-names');
  if (command.do === 'rejoin') return rejoin(rules, state, company, io);
  for (const each of company) {
    if (morale.standing(state, each) !== 'in')
      refuse(say('refusal.morale.out', { who: nameOf(each) }), WITHDRAWAL);
  }
  withdraw(morale, state, company, command.do === 'run-away' ? 'flee' : 'give-up', io);
}
