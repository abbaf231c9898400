import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dice } from '../../engine/dice.ts';
import type { GameEvent } from '../../engine/event.ts';
import { useT } from '../app/language.tsx';
import { DiceRoll } from '../ui/dice.tsx';
import { Icon } from '../ui/icon.tsx';
import { passed } from './beats.ts';

/** The dice as they fell, what they come to, and whether that was enough. */
export function Rolled({ event }: { readonly event: GameEvent }): ReactNode {
  const t = useT();
  const { roll } = event;
  const outcome = passed(event);
  if (!roll) return null;
  return (
    <span className="stage-dice" data-many={roll.faces.length > 3}>
      <DiceRoll roll={roll} />
      {(roll.faces.length > 1 || outcome !== undefined) && (
        <b className="stage-total" data-passed={outcome}>
          {roll.total}
          {outcome !== undefined && (
            <Icon
              of={outcome ? Check : X}
              strokeWidth={4}
              aria-label={t(outcome ? 'stage.passed' : 'stage.failed')}
            />
          )}
        </b>
      )}
    </span>
  );
}

const MOST_DRAWN = 6;

/** Dice that wait to be rolled. */
export function Unrolled({ dice: { count, sides } }: { readonly dice: Dice }): ReactNode {
  return (
    <span className="stage-unrolled" aria-hidden>
      {Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, at) => (
        <span key={at} data-text={sides === 6 ? '?' : sides} />
      ))}
    </span>
  );
}
