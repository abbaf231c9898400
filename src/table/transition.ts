import { facesFit } from '../engine/dice.ts';
import type { Answers, Question } from '../engine/question.ts';
import { type Die, rollWith } from '../engine/random.ts';
import { refuse } from '../engine/refusal.ts';
import type { Text } from '../engine/text.ts';
import { advance, type Begun, type Change, replayed, type Situation, withQueue } from './advance.ts';
import { authorisedCommand, authoriseRequest } from './authorise.ts';
import { checked } from './checked.ts';
import { actionOf } from './entry.ts';
import { isOvertaken, isUnderWay } from './overtaken.ts';
import { patched } from './patch.ts';
import { idOf, pendingOf, queueOf, toUndo } from './queue.ts';
import type { Entry, Waiting } from './record.ts';
import type { Envelope, Request } from './request.ts';
import { holdingStill } from './run.ts';
import type { Seat } from './seat.ts';
import { wholeState } from './stored-state.ts';
import type { Snapshot } from './view.ts';

type RequestOf<Type> = Extract<Request, { type: Type }>;

/** A request with who sent it, and the table as they saw it, if that is still remembered. */
export type Asked = Envelope & { readonly seat: Seat; readonly seen: Snapshot | undefined };

/** For one seat. Each waiting action is played again after every change. */
const MOST_WAITING = { gm: 20, player: 6 } as const;

const diceOf = (answers: Answers): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([, answer]) => typeof answer !== 'string'));

function act(situation: Situation, { id, seat, seen }: Asked, request: RequestOf<'act'>): Change {
  const { game, record, state, undone } = situation;
  const { force, waive, secret = false, sameDice } = request;
  const command = authorisedCommand(game, state, seat, checked(game, request.command));
  const also = request.also?.map((each) => checked(game, each));
  const answers = sameDice && undone ? diceOf(undone.action.answers) : {};
  const begun: Begun = {
    action: { command, also, force, waive, answers },
    author: seat.role === 'gm' ? null : seat.name,
    secret,
    since: record.revision + 1,
    after: record.cursor,
    id,
  };
  if (!seen || (seen.record !== record && isOvertaken(game, begun, seen, situation))) refuse('refusal.stale');
  const queue = queueOf(record.pending);
  const isFull = queue.filter(({ author }) => author === begun.author).length >= MOST_WAITING[seat.role];
  if (isFull || isUnderWay(game, state, begun, queue)) refuse('refusal.waiting');
  return advance(situation, begun);
}

function answerTo(question: Question, value: number[] | string | null, die: Die): Answers[string] {
  if (question.kind === 'choice') {
    return question.options.find(({ id }) => id === value)?.id ?? refuse('refusal.bad-answer');
  }
  if (value === null) return rollWith(die, question.dice).faces;
  return typeof value !== 'string' && facesFit(question.dice, value) ? value : refuse('refusal.bad-answer');
}

function answer(situation: Situation, waiting: Waiting, request: RequestOf<'answer'>): Change {
  const answers = { ...waiting.action.answers };
  // When the GM answers for everyone just after a player has, the player's answer stands and the rest count.
  const open = request.answers.flatMap(({ key, value }) => {
    const question = waiting.questions.find((each) => each.key === key);
    return question ? { question, value } : [];
  });
  if (open.length === 0) refuse('refusal.not-asked');
  for (const { question, value } of open) answers[question.key] = answerTo(question, value, situation.die);
  const real = open.flatMap(({ question, value }) => (Array.isArray(value) ? question.key : []));
  const entered = real.length > 0 ? [...(waiting.entered ?? []), ...real] : waiting.entered;
  return advance(situation, { ...waiting, action: { ...waiting.action, answers }, entered });
}

/** Patches are only as good as the disk or the file that they came from, so what they lead to is checked. */
function travel(
  situation: Situation,
  patches: readonly Entry['undo'][],
  cursor: number,
  otherwise: Text,
): Change {
  const { game, record } = situation;
  try {
    const stored = patches.reduce((each, patch) => patched(each, patch ?? refuse(otherwise)), record.state);
    const state = wholeState(game, stored);
    const pending = pendingOf(replayed(situation, queueOf(record.pending), state));
    return { head: { state: stored, cursor, pending }, state };
  } catch {
    return refuse(otherwise);
  }
}

function undo(situation: Situation, count = 1): Change {
  const entries = situation.recent.slice(situation.recent.length - count);
  const first = entries[0] ?? refuse('refusal.nothing-to-undo');
  const patches = entries.map((entry) => entry.undo).toReversed();
  return travel(situation, patches, first.number - 1, 'refusal.undo-ends');
}

/** An action of the run that still waits goes with it. */
function undoRun(situation: Situation): Change {
  const { record, recent } = situation;
  const pending = pendingOf(queueOf(record.pending).filter(({ auto }) => !auto));
  return undo({ ...situation, record: { ...record, pending } }, recent.at(-1)?.streak ?? 0);
}

function redo(situation: Situation): Change {
  if (situation.record.pending) refuse('refusal.waiting');
  const undone = situation.undone ?? refuse('refusal.nothing-to-redo');
  return travel(situation, [undone.redo], undone.number, 'refusal.redo-ends');
}

function corrected(begun: Begun, request: RequestOf<'amend' | 'retract'>): Begun {
  const { action, entered } = begun;
  if (request.type === 'amend') return { ...begun, action: { ...action, waive: request.waive } };
  if (!entered?.includes(request.key)) refuse('refusal.not-asked');
  const answers = Object.fromEntries(Object.entries(action.answers).filter(([key]) => key !== request.key));
  return { ...begun, action: { ...action, answers }, entered: entered.filter((key) => key !== request.key) };
}

/** Takes the last action back, and plays it again with a correction. */
function correctLast(situation: Situation, id: string, request: RequestOf<'amend' | 'retract'>): Change {
  const { game, record, recent } = situation;
  const last = recent.at(-1) ?? refuse('refusal.nothing-to-undo');
  const { head, state } = undo(situation);
  const { author, secret, auto, entered } = last;
  const action = actionOf(game, last, situation.state);
  const begun = { action, author, secret, auto, entered, since: record.revision + 1, after: head.cursor, id };
  const before = { ...situation, record: { ...record, ...head }, state, recent: recent.slice(0, -1) };
  return advance(before, corrected(begun, request));
}

/** The waiting action that a request is about. */
function aboutWhich({ record }: Situation, { request }: Asked): Waiting | undefined {
  const queue = queueOf(record.pending);
  if (request.type === 'undo') return toUndo(queue, record.cursor);
  if (request.type === 'act' || request.type === 'redo' || request.type === 'run') return undefined;
  if (request.of !== undefined) return queue.find((each) => idOf(each) === request.of);
  if (request.type !== 'answer') return queue[0];
  return queue.find(({ questions }) =>
    questions.some(({ key }) => request.answers.some((each) => each.key === key)),
  );
}

/** A request that names its action is never stale, and an answer need only have seen the action begin. */
function isStale(
  { record }: Situation,
  { request, revision, seat, seen }: Asked,
  waiting?: Waiting,
): boolean {
  if (request.type === 'act' || request.type === 'run') return false;
  if ('of' in request && request.of !== undefined) return !waiting && request.type !== 'answer';
  const saw = seen?.record.revision ?? (seat.role === 'gm' ? revision : -1);
  const earliest = request.type === 'answer' ? (waiting?.since ?? 0) : record.revision;
  return saw < earliest || saw > record.revision;
}

/** What a request does to a campaign. It changes nothing itself, and throws a `Refusal` if the answer is no. */
export function transition(situation: Situation, asked: Asked): Change {
  const { id, seat, request } = asked;
  const waiting = aboutWhich(situation, asked);
  authoriseRequest(situation.game, seat, request, waiting);
  if (isStale(situation, asked, waiting)) refuse('refusal.stale');
  const cancel = (): Change =>
    withQueue(
      situation,
      queueOf(situation.record.pending).filter((each) => each !== waiting),
    );
  switch (request.type) {
    case 'act':
      return act(situation, asked, request);
    case 'answer':
      return answer(situation, waiting ?? refuse('refusal.not-asked'), request);
    case 'amend':
    case 'retract':
      return waiting ? advance(situation, corrected(waiting, request)) : correctLast(situation, id, request);
    case 'cancel':
      return waiting?.auto ? holdingStill(situation.game, cancel()) : cancel();
    case 'undo':
      return holdingStill(
        situation.game,
        request.run ? undoRun(situation) : waiting ? cancel() : undo(situation),
      );
    case 'redo':
      return holdingStill(situation.game, redo(situation));
    case 'run':
      return { ...withQueue(situation, queueOf(situation.record.pending)), running: request.on };
  }
}
