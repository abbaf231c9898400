import './action-sentence.css';
import { Fragment, memo, type ReactNode, useMemo } from 'react';
import type { Display } from '../../engine/display.ts';
import type { CharacterId } from '../../engine/state.ts';
import type { Participant } from '../../table/record.ts';
import type { Told } from '../../table/view.ts';
import type { Piece } from '../../text/phrases.ts';
import { type Passage, storyOf, titleOf } from '../../text/story.ts';
import { namesIn } from '../../text/translator.ts';
import { NamesContext, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { DiceRoll } from '../ui/dice.tsx';
import { Emblem } from '../ui/emblem.tsx';

type Find = (id: CharacterId | undefined) => Participant | undefined;

/** A name this short is kept on one line, so that "Rat 2" doesn't lose its number. */
const SHORT_NAME = 16;

const withNumbersTied = (names: string): string => names.replaceAll(/(\p{L}) (?=\d)/gu, '$1\u00A0');

export function Words({ pieces }: { readonly pieces: readonly Piece[] }): ReactNode {
  return pieces.map(({ text, who, mark }, at) =>
    who || mark ? (
      <b
        key={at}
        data-mark={who ? undefined : mark}
        className={who && text.length <= SHORT_NAME ? 'passage-name' : undefined}
      >
        {text}
      </b>
    ) : (
      text
    ),
  );
}

function Action({ passage, find }: { readonly passage: Passage; readonly find: Find }): ReactNode {
  const { kind, pieces, rolls, actor } = passage;
  const face = find(actor);
  return (
    <span className="passage" data-kind={kind}>
      {face && (
        <span className="passage-face">
          <Emblem of={face} size="100%" />
        </span>
      )}
      <span className="passage-text">
        <span className="passage-words">
          <Words pieces={pieces} />
        </span>{' '}
        <span className="passage-rolls">
          {rolls.map(({ roll, who }, at) => (
            <Fragment key={at}>
              <span className="passage-roll" data-colour={find(who)?.colour}>
                {roll && <DiceRoll roll={roll} />}
              </span>{' '}
            </Fragment>
          ))}
        </span>
      </span>
    </span>
  );
}

type Props = {
  readonly told: Told;
  /** In letters. A longer sentence leaves out lesser things. */
  readonly room?: number;
};

/** It reads nothing of the table, so an old entry is not drawn again. */
export const Sentence = memo(function Sentence({
  told,
  room,
  retell,
}: Props & Pick<Display, 'retell'>): ReactNode {
  const t = useTranslator();
  const names = useMemo(() => namesIn(told.cast), [told.cast]);
  const find: Find = (wanted) => told.cast.find(({ id }) => id === wanted);
  const story = storyOf({ t, names, retell }, told, room);
  return (
    <NamesContext value={names}>
      <span className="story">
        {story.map((passage, at) =>
          passage.kind === 'heading' ? (
            <span key={at} className="passage" data-kind="heading">
              <span className="passage-text">
                <span className="passage-title">{titleOf(passage)}</span>{' '}
                {passage.aside && withNumbersTied(passage.aside)}
              </span>
            </span>
          ) : (
            <Action key={at} passage={passage} find={find} />
          ),
        )}
      </span>
    </NamesContext>
  );
});

/** An action as one sentence with its dice, in the size of the text around it. It may stand in a button. */
export function ActionSentence(props: Props): ReactNode {
  return <Sentence {...props} retell={useTable().game.display.retell} />;
}
