import { facesFit } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { attempt } from '../engine/hosts/table-host.ts';
import type { Command } from '../engine/perform.ts';
import type { Answers, Question } from '../engine/question.ts';
import { type Die, rollWith } from '../engine/random.ts';
import { refuse } from '../engine/refusal.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { State } from '../engine/state.ts';
import { say, words } from '../engine/text.ts';
import { authoriseCommand, authoriseRequest } from './authorise.ts';
import { entryOf, participants, patched } from './journal.ts';
import type { CampaignRecord, Entry, Pending } from './record.ts';
import type { Envelope, Request } from './request.ts';
import type { Seat } from './seat.ts';

type Situation = {
  readonly game: Game;
  readonly record: CampaignRecord;
  /** The entries on either side of the cursor. */
  readonly last: Entry | undefined;
  readonly undone: Entry | undefined;
  readonly die: Die;
};

export type Change = Pick<CampaignRecord, 'state' | 'pending' | 'cursor'> & { readonly entry?: Entry };

type Begun = Pick<Pending, 'action' | 'author' | 'secret' | 'since'>;
type RequestOf<Type> = Extract<Request, { type: Type }>;

function advance({ game, record, die }: Situation, { action, author, secret, since }: Begun): Change {
  const { state, cursor } = record;
  const result = attempt(game, state, action, die);
  const after = result.status === 'done' ? result.state : state;
  const { events, answers } = result;
  const story = {
    action: { ...action, answers },
    author,
    secret,
    events,
    cast: participants(events, after, state),
  };
  if (result.status === 'waiting')
    return { state, cursor, pending: { ...story, since, questions: result.questions } };
  return { state: after, cursor: cursor + 1, pending: null, entry: entryOf(cursor + 1, story, state, after) };
}

const diceOf = (answers: Answers): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([, answer]) => typeof answer !== 'string'));

function act(situation: Situation, seat: Seat, request: RequestOf<'act'>): Change {
  const { game, record, undone } = situation;
  if (record.pending) refuse('refusal.waiting');
  const parsed = schemasOf(game).command.safeParse(request.command);
  if (!parsed.success) {
    refuse(
      say('refusal.bad-command', {
        field: words(parsed.error.issues[0]?.path.join(' › ') || request.command.do),
      }),
    );
  }
  // As it will be after a reload: an `undefined` would reach the state, and patches would then expect it there.
  const command = JSON.parse(JSON.stringify(parsed.data)) as Command;
  authoriseCommand(game, record.state, seat, command);
  const answers = request.sameDice && undone ? diceOf(undone.action.answers) : {};
  return advance(situation, {
    action: { command, force: request.force, waive: request.waive, answers },
    author: seat.role === 'gm' ? null : seat.name,
    secret: request.secret ?? false,
    since: record.revision + 1,
  });
}

function answerTo(question: Question, value: number[] | string | null, die: Die): Answers[string] {
  if (question.kind === 'choice') {
    return question.options.find(({ id }) => id === value)?.id ?? refuse('refusal.bad-answer');
  }
  if (value === null) return rollWith(die, question.dice).faces;
  return typeof value !== 'string' && facesFit(question.dice, value) ? value : refuse('refusal.bad-answer');
}

function answer(situation: Situation, request: RequestOf<'answer'>): Change {
  const pending = situation.record.pending ?? refuse('refusal.not-asked');
  const answers = { ...pending.action.answers };
  // When the GM answers for everyone just after a player has, the player's answer stands and the rest count.
  const open = request.answers.flatMap(({ key, value }) => {
    const question = pending.questions.find((each) => each.key === key);
    return question ? { question, value } : [];
  });
  if (open.length === 0) refuse('refusal.not-asked');
  for (const { question, value } of open) answers[question.key] = answerTo(question, value, situation.die);
  return advance(situation, { ...pending, action: { ...pending.action, answers } });
}

/** An imported journal's patches are only as good as the file, so what they lead to is checked. */
function travel({ game, record }: Situation, patch: Entry['undo']): State {
  try {
    const state = patched(record.state, patch);
    schemasOf(game).state.parse(state);
    return state;
  } catch {
    return refuse('refusal.broken-journal');
  }
}

function undo(situation: Situation): Change {
  const last = situation.last ?? refuse('refusal.nothing-to-undo');
  return { state: travel(situation, last.undo), cursor: last.number - 1, pending: null };
}

function redo(situation: Situation): Change {
  if (situation.record.pending) refuse('refusal.waiting');
  const undone = situation.undone ?? refuse('refusal.nothing-to-redo');
  return { state: travel(situation, undone.redo), cursor: undone.number, pending: null };
}

function amend(situation: Situation, { waive }: RequestOf<'amend'>): Change {
  const { record, last } = situation;
  const story = record.pending ?? last ?? refuse('refusal.nothing-to-undo');
  const start = record.pending ? record : { ...record, ...undo(situation) };
  const begun = { ...story, action: { ...story.action, waive }, since: record.revision + 1 };
  return advance({ ...situation, record: start }, begun);
}

/** What a request does to a campaign. It changes nothing itself, and throws a `Refusal` if the answer is no. */
export function transition(situation: Situation, seat: Seat, { revision, request }: Envelope): Change {
  const { state, cursor, pending } = situation.record;
  authoriseRequest(seat, request, pending);
  // People answer one question at the same time, so an answer need only have seen the action begin.
  const current =
    request.type === 'answer' ? revision >= (pending?.since ?? 0) : revision === situation.record.revision;
  if (!current) refuse('refusal.stale');
  switch (request.type) {
    case 'act':
      return act(situation, seat, request);
    case 'answer':
      return answer(situation, request);
    case 'amend':
      return amend(situation, request);
    case 'cancel':
      return { state, cursor, pending: null };
    case 'undo':
      return pending ? { state, cursor, pending: null } : undo(situation);
    case 'redo':
      return redo(situation);
  }
}
