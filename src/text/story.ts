import { withConditionsFolded } from '../engine/conditions/retell.ts';
import type { Display } from '../engine/display.ts';
import type { GameEvent } from '../engine/event.ts';
import { initiativeOrder, isAboutOrder } from '../engine/initiative-order.ts';
import { isPowerUsed } from '../engine/powers/retell.ts';
import { type Clause, cutBefore, summedUp } from '../engine/retelling.ts';
import type { CharacterId } from '../engine/state.ts';
import { listOf } from '../engine/text.ts';
import { folded, phraseOf, type Piece, plainText, type Reader, splitAtStop, withoutStop } from './phrases.ts';
import { sentencesOf } from './sentences.ts';

export type Passage = {
  /** `quiet` has nothing that matters, as when a turn is merely ended. */
  readonly kind: 'heading' | 'action' | 'quiet';
  readonly pieces: readonly Piece[];
  /** Whose face goes with it. */
  readonly actor?: CharacterId;
  /** The events whose dice are shown with it. */
  readonly rolls: readonly GameEvent[];
  /** What follows a heading, such as who goes in what order. */
  readonly aside?: string;
};

type Teller = Reader & Pick<Display, 'retell'>;

type Abridgement = (clause: Clause, at: number, all: readonly Clause[]) => boolean;

/** While it is `waitingFor` someone, a round has no order yet. */
type Tale = { readonly events: readonly GameEvent[]; readonly waitingFor?: readonly unknown[] };

const isHeading = ({ tone }: GameEvent): boolean => tone === 'heading';

const isGrave = ({ tone }: Clause): boolean => tone === 'grave';

/** A bar shows harm at a glance, but nothing else says what has just been put on someone. */
const givesCondition = ({ key }: Clause): boolean =>
  /^(event\.condition\.on|story\.power\.get|story\.condition\.all(-for)?$)/.test(key);

/** A power is the deed, also where a move comes before it. */
const isDeed: Abridgement = (_, at, all) => at === Math.max(0, all.findIndex(isPowerUsed));

/** Ever shorter tellings. Each keeps who did it, and all that is grave. */
const ABRIDGEMENTS: readonly Abridgement[] = [
  () => true,
  (clause, at, all) =>
    isDeed(clause, at, all) ||
    clause.leadIn !== undefined ||
    Boolean(clause.values?.['harm'] ?? clause.harm) ||
    givesCondition(clause) ||
    isGrave(clause),
  (clause, at, all) => isDeed(clause, at, all) || givesCondition(clause) || isGrave(clause),
  (clause, at, all) => isDeed(clause, at, all) || isGrave(clause),
  // Why a side flees is nobody's deed.
  (clause, at, all) => isGrave(clause) || (at === 0 && (clause.join !== 'apart' || !all.some(isGrave))),
];

/** A deed told without its own setback would read as a success. */
const withSetbacks =
  (keeps: Abridgement): Abridgement =>
  (clause, at, all) => {
    const before = all[at - 1];
    const isSetback = clause.join === 'but' && before !== undefined && before.who === clause.who;
    return keeps(clause, at, all) || (isSetback && keeps(before, at - 1, all));
  };

function actionOf(teller: Teller, events: readonly GameEvent[], keeps: Abridgement): Passage[] {
  if (events.length === 0) return [];
  const clauses = withConditionsFolded(teller.retell(summedUp(events)));
  const isQuiet = clauses.length === 0;
  const pieces = sentencesOf(teller, isQuiet ? events : clauses.filter(withSetbacks(keeps)));
  const rolls = events.filter(({ roll }) => roll);
  return [{ kind: isQuiet ? 'quiet' : 'action', pieces, actor: events[0]?.who, rolls }];
}

function orderLine(reader: Reader, events: readonly GameEvent[]): string {
  const order = initiativeOrder(events).flatMap(({ who }) => (who ? { who } : []));
  return order.length > 1 ? reader.t.message('story.order', { names: folded(reader, listOf(order)) }) : '';
}

function passagesOf(teller: Teller, told: Tale, keeps: Abridgement): Passage[] {
  const passages = cutBefore(told.events, isHeading).flatMap((part): Passage[] => {
    const [first] = part;
    const action = actionOf(
      teller,
      part.filter((event) => !isHeading(event) && !isAboutOrder(event)),
      keeps,
    );
    if (!first || !isHeading(first)) return action;
    const [pieces, rest] = splitAtStop(phraseOf(teller, first));
    const order = told.waitingFor ? '' : orderLine(teller, part);
    const aside = `${plainText(rest)} ${order}`.trim();
    return [{ kind: 'heading', pieces, rolls: [], aside }, ...action];
  });
  const hasRoom = keeps === ABRIDGEMENTS[0] || passages.every(({ kind }) => kind === 'heading');
  if (passages.length === 0) return actionOf(teller, told.events, keeps);
  return hasRoom ? passages : passages.map((passage) => ({ ...passage, aside: undefined }));
}

/**
 * An entry as it is told: mostly one sentence, and else headings with what happens under each. It is made from the
 * events alone, so it tells a player no more than they have been given. It is abridged to fit `room`, in letters.
 */
export function storyOf(teller: Teller, told: Tale, room = Infinity): Passage[] {
  let story: Passage[] = [];
  for (const keeps of ABRIDGEMENTS) {
    story = passagesOf(teller, told, keeps);
    if (room === Infinity || storyText(story).length <= room) break;
  }
  return story;
}

/** A heading is shown without its full stop. */
export const titleOf = ({ pieces }: Passage): string => plainText(withoutStop(pieces).body);

/** The story as it is read out. */
export const storyText = (story: readonly Passage[]): string =>
  story.flatMap(({ pieces, aside }) => [plainText(pieces), ...(aside ? [aside] : [])]).join(' ');
