import { Star } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { isHero } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { type Beat, rollsOf } from './beats.ts';
import { Rolled } from './big-dice.tsx';
import { newsOf } from './gist.ts';
import { Portrait } from './portrait.tsx';
import { Telling, Topic } from './telling.tsx';

/** The dice, and one sentence of what happened. */
export function Result({ beat }: { readonly beat: Beat }): ReactNode {
  const t = useT();
  const { told, cheers } = beat;
  const rolls = rollsOf(beat);
  const find = (wanted: string | undefined) => told.cast.find(({ id }) => id === wanted);
  const actor = rolls.length === 0 && told.events[0]?.tone !== 'heading' && find(told.events[0]?.who);
  return (
    <>
      {cheers[0] && (
        <p className="stage-cheer display">
          <Star aria-hidden /> {t(`stage.${cheers[0].name}`)} <Star aria-hidden />
        </p>
      )}
      {!cheers[0] && <Topic events={told.events} />}
      {actor && <Portrait of={actor} />}
      {rolls.length > 0 && (
        <ul className="stage-rolls" data-size={['large', 'medium'][rolls.length - 1] ?? 'small'}>
          {rolls.map((event, at) => {
            const who = find(event.who);
            return (
              <li key={at} data-foe={who && !isHero(who)}>
                {who && (
                  <Portrait of={who}>
                    {cheers.some((cheer) => cheer.who.id === who.id) && (
                      <Star className="stage-badge" aria-hidden />
                    )}
                  </Portrait>
                )}
                <Rolled event={event} among={told.events} />
              </li>
            );
          })}
        </ul>
      )}
      <Telling told={told} about={newsOf(beat)} />
    </>
  );
}

const SPARKS = 44;

/** Turning by it spreads any number of things evenly around a point. */
const GOLDEN_ANGLE = 137.5;

/** Stars that burst over the whole screen. */
export function Celebration(): ReactNode {
  return (
    <div className="stage-celebration" aria-hidden>
      {Array.from({ length: SPARKS }, (_, at) => (
        <Star
          key={at}
          style={
            {
              '--turn': `${at * GOLDEN_ANGLE}deg`,
              '--far': 0.55 + (at % 7) / 9,
              '--late': at % 11,
            } as CSSProperties
          }
        />
      ))}
    </div>
  );
}
