import { facesFit } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { attempt } from '../engine/hosts/table-host.ts';
import type { Answers, Question } from '../engine/question.ts';
import { type Die, rollWith } from '../engine/random.ts';
import { refuse } from '../engine/refusal.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { State } from '../engine/state.ts';
import { say, type Text, words } from '../engine/text.ts';
import { authorisedCommand, authoriseRequest } from './authorise.ts';
import { withBeliefs } from './beliefs.ts';
import { commandOf, entryOf } from './entry.ts';
import { participants } from './journal.ts';
import { patched } from './patch.ts';
import { isGmBusy } from './players-view.ts';
import type { CampaignRecord, Entry, Head, Pending } from './record.ts';
import type { Envelope, Request } from './request.ts';
import { counted } from './seat-log.ts';
import type { Seat } from './seat.ts';
import { type StoredState, storedForm, wholeState } from './stored-state.ts';

type Situation = {
  readonly game: Game;
  readonly record: CampaignRecord;
  /** The record's state, with whole tables and options. */
  readonly state: State;
  /** The entries on either side of the cursor. */
  readonly last: Entry | undefined;
  readonly undone: Entry | undefined;
  /** The entry before `last`. */
  readonly previous: Entry | undefined;
  readonly die: Die;
};

export type Change = { readonly head: Head; readonly state: State; readonly entry?: Entry };

/** Every action saves the whole state, and the GM's screen loads it at once. */
const MOST_MEGABYTES = 32;

type Begun = Pick<Pending, 'action' | 'author' | 'secret' | 'since' | 'id'>;
type RequestOf<Type> = Extract<Request, { type: Type }>;

/** An `undefined` is gone after a reload, and patches would then miss it or tell a seat that it went. */
const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

const waitingFor = ({ record, state }: Situation, pending: Pending | null): Change => ({
  head: { state: record.state, cursor: record.cursor, pending },
  state,
});

/** Nothing is saved that couldn't be opened again. A campaign that is already too large may still be played. */
function storable({ game, record, state }: Situation, after: State): StoredState {
  const { error } = schemasOf(game).state.safeParse(after);
  if (error) refuse(say('refusal.out-of-bounds', { field: words(error.issues[0]?.path.join(' › ') ?? '') }));
  const stored = storedForm(game, after, { whole: state, stored: record.state });
  const megabytes = (each: StoredState): number => JSON.stringify(each).length / 2 ** 20;
  const size = megabytes(stored);
  if (size > MOST_MEGABYTES && size > megabytes(record.state) + 0.01)
    refuse(say('refusal.campaign-full', { limit: MOST_MEGABYTES }));
  return stored;
}

function advance(situation: Situation, { action, author, secret, since, id }: Begun): Change {
  const { game, record, state, last, die } = situation;
  const result = attempt(game, state, action, die);
  const { events, answers } = result;
  const after =
    result.status === 'done' ? withBeliefs(game, state, result.state, { ...action, answers }, secret) : state;
  const story = asStored({
    action: { ...action, answers },
    author,
    secret,
    events,
    cast: participants(events, after, state),
  });
  if (result.status === 'waiting')
    return waitingFor(situation, { ...story, since, id, questions: result.questions });
  const head = { state: storable(situation, after), cursor: record.cursor + 1, pending: null };
  return { head, state: after, entry: counted(entryOf(head.cursor, story, record.state, head.state), last) };
}

const diceOf = (answers: Answers): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([, answer]) => typeof answer !== 'string'));

function act(situation: Situation, seat: Seat, id: string, request: RequestOf<'act'>): Change {
  const { game, record, state, undone } = situation;
  if (isGmBusy(game, state, record.pending, seat)) refuse('refusal.gm-busy');
  if (record.pending) refuse('refusal.waiting');
  const parsed = schemasOf(game).command.safeParse(request.command);
  if (!parsed.success) {
    refuse(
      say('refusal.bad-command', {
        field: words(parsed.error.issues[0]?.path.join(' › ') || request.command.do),
      }),
    );
  }
  const command = authorisedCommand(game, state, seat, asStored(parsed.data));
  const answers = request.sameDice && undone ? diceOf(undone.action.answers) : {};
  return advance(situation, {
    action: { command, force: request.force, waive: request.waive, answers },
    author: seat.role === 'gm' ? null : seat.name,
    secret: request.secret ?? false,
    since: record.revision + 1,
    id,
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

/** Patches are only as good as the disk or the file that they came from, so what they lead to is checked. */
function travel({ game, record }: Situation, patch: Entry['undo'], cursor: number, otherwise: Text): Change {
  try {
    const stored = patched(record.state, patch ?? refuse(otherwise));
    return { head: { state: stored, cursor, pending: null }, state: wholeState(game, stored) };
  } catch {
    return refuse(otherwise);
  }
}

function undo(situation: Situation): Change {
  const last = situation.last ?? refuse('refusal.nothing-to-undo');
  return travel(situation, last.undo, last.number - 1, 'refusal.undo-ends');
}

function redo(situation: Situation): Change {
  if (situation.record.pending) refuse('refusal.waiting');
  const undone = situation.undone ?? refuse('refusal.nothing-to-redo');
  return travel(situation, undone.redo, undone.number, 'refusal.redo-ends');
}

function amend(situation: Situation, id: string, { waive }: RequestOf<'amend'>): Change {
  const { game, record } = situation;
  const since = record.revision + 1;
  if (record.pending)
    return advance(situation, { ...record.pending, action: { ...record.pending.action, waive }, since, id });
  const last = situation.last ?? refuse('refusal.nothing-to-undo');
  const { head, state } = undo(situation);
  const action = { ...last.action, command: commandOf(game, last, situation.state), waive };
  const before = { ...situation, record: { ...record, ...head }, state, last: situation.previous };
  return advance(before, { ...last, action, since, id });
}

/** What a request does to a campaign. It changes nothing itself, and throws a `Refusal` if the answer is no. */
export function transition(situation: Situation, seat: Seat, { id, revision, request }: Envelope): Change {
  const { pending, revision: latest } = situation.record;
  authoriseRequest(seat, request, pending);
  // People answer one question at the same time, so an answer need only have seen the action begin.
  const earliest = request.type === 'answer' ? (pending?.since ?? 0) : latest;
  if (revision < earliest || revision > latest) refuse('refusal.stale');
  switch (request.type) {
    case 'act':
      return act(situation, seat, id, request);
    case 'answer':
      return answer(situation, request);
    case 'amend':
      return amend(situation, id, request);
    case 'cancel':
      return waitingFor(situation, null);
    case 'undo':
      return pending ? waitingFor(situation, null) : undo(situation);
    case 'redo':
      return redo(situation);
  }
}
