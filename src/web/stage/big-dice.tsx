import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dice } from '../../engine/dice.ts';
import type { GameEvent } from '../../engine/event.ts';
import { useT } from '../app/language.tsx';
import { DiceRoll } from '../ui/dice.tsx';
import { Icon } from '../ui/icon.tsx';
import { passed } from './beats.ts';
import { neededFor, TWO_ONES } from './needs.ts';

type Props = {
  readonly event: GameEvent;
  /** The events of its action. */ readonly among: readonly GameEvent[];
};

/** The dice as they fell, what they come to, whether that was enough, and what would have been. */
export function Rolled({ event, among }: Props): ReactNode {
  const t = useT();
  const { roll } = event;
  const outcome = passed(event);
  const need = neededFor(event, among);
  if (!roll) return null;
  return (
    <span className="stage-rolled">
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
      {need !== undefined && (
        <span className="stage-needed">
          {t(need === TWO_ONES ? 'stage.needed-ones' : 'stage.needed', { need })}
        </span>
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
