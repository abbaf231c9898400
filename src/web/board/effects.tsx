import './effects.css';
import type { CSSProperties, ReactNode } from 'react';
import { distance } from '../../engine/board/geometry/plane.ts';
import type { Point } from '../../engine/board/types.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { State } from '../../engine/state.ts';
import { styleAt } from './canvas.tsx';

const units = (length: number): string => `calc(var(--unit) * ${length})`;

function Streak({
  from,
  to,
  kind,
}: {
  readonly from: Point;
  readonly to: Point;
  readonly kind: string;
}): ReactNode {
  const transform = `rotate(${Math.atan2(to[1] - from[1], to[0] - from[0])}rad)`;
  return (
    <span
      className="effect-streak"
      data-kind={kind}
      style={{ ...styleAt(from), transform, width: units(distance(from, to)) }}
    />
  );
}

function Effect({ state, event }: { readonly state: State; readonly event: GameEvent }): ReactNode {
  const { motion, harm } = event;
  const [from, to] = [event.who, event.target].map((id) => findCharacter(state, id)?.at);
  if (typeof motion === 'object') {
    const size = units(2 * motion.radius);
    return (
      <>
        {from && <Streak from={from} to={motion.at} kind="shot" />}
        <span
          className="effect-blast at-point"
          style={{ ...styleAt(motion.at), width: size, height: size }}
        />
      </>
    );
  }
  if (motion && from && to) return <Streak from={from} to={to} kind={motion} />;
  return (
    from &&
    harm !== undefined &&
    harm !== 0 && (
      <span
        className="effect-harm at-point"
        data-healed={harm < 0}
        data-text={`${harm < 0 ? '+' : '−'}${Math.abs(harm)}`}
        style={styleAt(from)}
      />
    )
  );
}

type Props = { readonly state: State; readonly events: readonly GameEvent[] };

/** An action's blows, shots, blasts and harm, played once. Give it a new `key` for each action. */
export function Effects({ state, events }: Props): ReactNode {
  return (
    <div className="effects" aria-hidden>
      {events.map((event, index) => {
        const strikes = events.slice(0, index + 1).filter(({ motion }) => motion).length;
        return (
          <div key={index} style={{ '--strike': Math.max(0, strikes - 1) } as CSSProperties}>
            <Effect state={state} event={event} />
          </div>
        );
      })}
    </div>
  );
}
