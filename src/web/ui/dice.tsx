import './pieces.css';
import { memo, type ReactNode } from 'react';
import type { Roll } from '../../engine/dice.ts';
import { useT } from '../app/language.tsx';

/** The pips of each face, as cells of a 3 × 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

type DieFaceProps = {
  readonly face: number;
  readonly sides?: number;
  readonly size?: number;
  readonly decorative?: boolean;
};

export const DieFace = memo(function DieFace({
  face,
  sides = 6,
  size = 26,
  decorative = false,
}: DieFaceProps): ReactNode {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg className="die" viewBox="0 0 40 40" width={size} height={size} aria-hidden={decorative}>
      {!decorative && <title>{face}</title>}
      {sides === 4 ? (
        <path d="M20 2 39 37H1Z" strokeLinejoin="round" />
      ) : (
        <rect x="1" y="1" width="38" height="38" rx="8" />
      )}
      {pips?.map((cell) => (
        <circle key={cell} cx={10.5 + (cell % 3) * 9.5} cy={10.5 + Math.floor(cell / 3) * 9.5} r="3.7" />
      ))}
      {!pips && (
        <text x="20" y={sides === 4 ? 32 : 27}>
          {face}
        </text>
      )}
    </svg>
  );
});

export function DiceRoll({ roll }: { readonly roll: Roll }): ReactNode {
  const t = useT();
  return (
    <span className="dice-roll">
      <span className="visually-hidden">{t('ui.dice', { faces: { words: roll.faces.join(', ') } })}</span>
      {roll.faces.map((face, index) => (
        <DieFace key={index} face={face} sides={roll.sides} decorative />
      ))}
    </span>
  );
}
