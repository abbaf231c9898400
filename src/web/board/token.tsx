import './token.css';
import { EyeOff } from 'lucide-react';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import type { Board, Placed } from '../../engine/board/types.ts';
import type { Game } from '../../engine/game.ts';
import { numberIn } from '../../engine/names.ts';
import { type Character, isHero, type State } from '../../engine/state.ts';
import { cardOf, type ShownGauge } from '../play/cards.ts';
import { Emblem } from '../ui/emblem.tsx';
import { HealthBar } from '../ui/health-bar.tsx';
import { Icon } from '../ui/icon.tsx';
import { styleAt } from './canvas.tsx';
import { conditionIcon } from './condition-icons.ts';
import { useWalk } from './motion.ts';

/** Those who share a spot stand round it, a sixth of a turn apart. An old TV's CSS has no `sin` or `cos`. */
const fanOf = (place: number): Record<string, number> => ({
  '--fan-sin': Math.sin((place * Math.PI) / 3),
  '--fan-cos': Math.cos((place * Math.PI) / 3),
});

const MOST_MARKS = 3;

export const sizeOf = (game: Game, character: Character): CSSProperties =>
  ({ '--girth': game.rules.board.girth(character) }) as CSSProperties;

export function Face({ character }: { readonly character: Character }): ReactNode {
  const number = numberIn(character.name);
  return (
    <span className="token-face" data-side={isHero(character) ? 'heroes' : 'foes'}>
      <Emblem of={character} size="100%" />
      {number && <span className="token-number" data-text={number} />}
    </span>
  );
}

type Props = ComponentProps<'button'> & {
  readonly game: Game;
  readonly state: State;
  readonly board: Board;
  readonly character: Placed;
  readonly gauge: ShownGauge | undefined;
};

/** Someone on the board. Those who share a spot, as passengers do, are fanned out around the first. */
export function Token({ game, state, board, character, gauge, ...button }: Props): ReactNode {
  const element = useWalk<HTMLButtonElement>(board, character.at);
  const { id, at } = character;
  const sharing = state.cast
    .filter((other) => other.at?.[0] === at[0] && other.at[1] === at[1])
    .toSorted((one, other) => game.rules.board.girth(other) - game.rules.board.girth(one));
  const place = sharing.indexOf(character);
  return (
    <button
      ref={element}
      type="button"
      className="token at-point"
      data-token={id}
      data-acting={game.rules.acting(state).includes(id)}
      data-down={game.rules.vitals(state, character).down}
      data-withdrawn={game.rules.morale.withdrawal(character)}
      data-hidden={character.hidden}
      data-fanned={place > 0}
      style={{ ...styleAt(at), ...sizeOf(game, character), ...fanOf(place) } as CSSProperties}
      {...button}
    >
      <Face character={character} />
      {gauge && <HealthBar gauge={gauge} />}
      <span className="token-marks">
        {character.hidden && <Icon of={EyeOff} />}
        {cardOf(game, state, character)
          .conditions.slice(0, MOST_MARKS)
          .map((condition, index) => (
            <Icon key={index} of={conditionIcon(condition)} data-tone={condition.tone} strokeWidth={2.75} />
          ))}
      </span>
      <span className="token-name board-label" data-text={character.name} />
    </button>
  );
}
