import { memo, type ReactNode } from 'react';
import { isPlaced, type Survey } from '../../engine/board/survey.ts';
import type { Placed } from '../../engine/board/types.ts';
import type { Character } from '../../engine/state.ts';
import { type Text, words } from '../../engine/text.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { cardOf, useGauge } from '../play/cards.ts';
import { Token } from './token.tsx';
import { whereabouts } from './whereabouts.ts';

type Props = { readonly survey: Survey; readonly selected: Character | undefined };

function CastToken({ survey, selected, character }: Props & { readonly character: Placed }): ReactNode {
  const t = useT();
  const { game, state, view } = useTable();
  const gauge = useGauge(character);
  const label: (Text | false | undefined)[] = [
    words(character.name),
    game.rules.acting(state).includes(character.id) && 'board.their-turn',
    ...whereabouts(game, survey, character, isPlaced(selected) ? selected : undefined),
    gauge?.left,
    character.hidden && 'play.hidden',
    ...cardOf(game, state, character).conditions.map((condition) => condition.label),
  ];
  return (
    <Token
      {...{ game, state, character, gauge }}
      board={survey.board}
      aria-label={label.flatMap((text) => (text ? t(text) : [])).join(', ')}
      aria-pressed={character === selected}
      data-movable={holds(view.seat, character.id)}
    />
  );
}

/** Everyone on the board, each saying who they are and where. A drag doesn't draw them again. */
export const CastTokens = memo(function CastTokens(props: Props): ReactNode {
  return props.survey.state.cast
    .filter(isPlaced)
    .map((character) => <CastToken key={character.id} character={character} {...props} />);
});
