import type { Display } from '../engine/display.ts';
import type { GameEvent } from '../engine/event.ts';
import { initiativeOrder, isAboutOrder } from '../engine/initiative-order.ts';
import { cutBefore } from '../engine/retelling.ts';
import type { CharacterId } from '../engine/state.ts';
import { listOf } from '../engine/text.ts';
import { phraseOf, type Piece, plainText, type Reader, withoutStop } from './phrases.ts';
import { sentencesOf } from './sentences.ts';

export type Passage = {
  /** `quiet` has nothing that matters, as when a turn is merely ended. */
  readonly kind: 'heading' | 'action' | 'quiet';
  readonly pieces: readonly Piece[];
  /** Whose face goes with it. */
  readonly actor?: CharacterId;
  /** The events whose dice are shown with it. */
  readonly rolls: readonly GameEvent[];
  /** For a round's heading: who goes in what order. */
  readonly order: readonly CharacterId[];
};

type Teller = Reader & Pick<Display, 'retell'>;

const isHeading = ({ tone }: GameEvent): boolean => tone === 'heading';

function actionOf(teller: Teller, events: readonly GameEvent[]): Passage[] {
  if (events.length === 0) return [];
  const clauses = teller.retell(events);
  const isQuiet = clauses.length === 0;
  const pieces = sentencesOf(teller, isQuiet ? events : clauses);
  return [
    {
      kind: isQuiet ? 'quiet' : 'action',
      pieces,
      actor: events[0]?.who,
      rolls: events.filter(({ roll }) => roll),
      order: [],
    },
  ];
}

/**
 * An entry as it is told: mostly one sentence, and else headings with what happens under each. It is made from the
 * events alone, so it tells a player no more than they have been given.
 */
export function storyOf(teller: Teller, events: readonly GameEvent[], isFinished = true): Passage[] {
  const passages = cutBefore(events, isHeading).flatMap((part): Passage[] => {
    const [first] = part;
    const rest = part.filter((event) => !isHeading(event) && !isAboutOrder(event));
    if (!first || !isHeading(first)) return actionOf(teller, rest);
    const order = isFinished ? initiativeOrder(part).flatMap(({ who }) => who ?? []) : [];
    return [
      { kind: 'heading', pieces: phraseOf(teller, first), rolls: [], order },
      ...actionOf(teller, rest),
    ];
  });
  return passages.length > 0 ? passages : actionOf(teller, events);
}

/** A heading is shown without its full stop. */
export const titleOf = ({ pieces }: Passage): string => plainText(withoutStop(pieces).body);

export const orderLine = ({ t, names }: Reader, { order }: Passage): string =>
  t.message('story.order', { names: listOf(order.map((who) => ({ who }))) }, names);

/** The story as it is read out. */
export const storyText = (reader: Reader, story: readonly Passage[]): string =>
  story
    .flatMap((passage) => [
      plainText(passage.pieces),
      ...(passage.order.length > 0 ? [orderLine(reader, passage)] : []),
    ])
    .join(' ');
