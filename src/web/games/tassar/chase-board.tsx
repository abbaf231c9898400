import './chase-board.css';
import { Bird, CarFront, Footprints, type LucideIcon, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { chaseLanes, type Racer } from '../../../games/tassar/display/chase-lanes.ts';
import type { TravelMode } from '../../../games/tassar/terms.ts';
import type { State } from '../../../games/tassar/types.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Emblem } from '../../ui/emblem.tsx';
import { Badge } from '../../ui/notice.tsx';
import { MarkedText } from '../../ui/stand-in.tsx';
import type { GameScreens, Runner } from '../kit.ts';

const MODE_ICONS: Readonly<Record<TravelMode, LucideIcon>> = {
  'on-foot': Footprints,
  swimming: Waves,
  flying: Bird,
  vehicle: CarFront,
};

const runnerOf = ({ character, passengers, mode, rivals, standing, acting }: Racer): Runner => ({
  character,
  passengers,
  icon: MODE_ICONS[mode],
  out: rivals.length === 0 ? standing : undefined,
  acting,
});

export const chaseOnStage: GameScreens['chase'] = (state) => {
  const lanes = chaseLanes(state as State);
  return (
    lanes && {
      pursuing: { label: 'board.pursuing', runners: lanes.pursuing.map(runnerOf) },
      fleeing: { label: 'board.fleeing', runners: lanes.fleeing.map(runnerOf) },
    }
  );
};

function Lane({ title, racers }: { readonly title: string; readonly racers: readonly Racer[] }): ReactNode {
  const t = useT();
  return (
    <ul className="chase-lane" aria-label={title}>
      {racers.map(({ character, mode, passengers, rivals, standing, acting }) => {
        const Mode = MODE_ICONS[mode];
        return (
          <li key={character.id} data-acting={acting} data-out={rivals.length === 0}>
            <Emblem of={character} size={22} />
            <span className="chase-name">
              <b className="truncate">{character.name}</b>
              {standing && (
                <span className={rivals.length > 0 ? 'visually-hidden' : 'chase-note'}>{t(standing)}</span>
              )}
              {passengers.map((passenger) => (
                <span key={passenger.id} className="chase-note chase-passenger">
                  <Emblem of={passenger} size={16} />
                  <span className="visually-hidden">{t('condition.riding')}</span>
                  <span className="truncate">{passenger.name}</span>
                </span>
              ))}
            </span>
            <Mode size={15} aria-label={t(`crashes.${mode}`)} />
          </li>
        );
      })}
    </ul>
  );
}

/** A lane's rows are equally high, so a row's middle follows from its place. */
const middleOf = (lane: readonly Racer[], index: number): number => (100 * (index + 0.5)) / lane.length;

/** Who is after whom: the pursuers on the left, those who flee on the right, and a trail for each pursuit. */
export function ChaseBoard(): ReactNode {
  const t = useT();
  const lanes = chaseLanes(useTable().state as State);
  if (!lanes) return null;
  const { pursuing, fleeing, bonuses } = lanes;
  const trails = pursuing.flatMap((pursuer, from) =>
    fleeing.flatMap((quarry, to) => {
      if (!pursuer.rivals.includes(quarry.character.id)) return [];
      const [start, end] = [middleOf(pursuing, from), middleOf(fleeing, to)];
      return (
        <path
          key={`${from}/${to}`}
          d={`M0 ${start} C50 ${start} 50 ${end} 100 ${end}`}
          data-acting={pursuer.acting || quarry.acting}
        />
      );
    }),
  );
  return (
    <section className="chase-board panel" aria-label={t('board.title')}>
      <div className="chase-heads" aria-hidden>
        <span>{t('board.pursuing')}</span>
        <span>→</span>
        <span>{t('board.fleeing')}</span>
      </div>
      <div className="chase-track">
        <Lane title={t('board.pursuing')} racers={pursuing} />
        <div className="chase-trails">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
            {trails}
          </svg>
        </div>
        <Lane title={t('board.fleeing')} racers={fleeing} />
      </div>
      {bonuses.length > 0 && (
        <p className="chase-bonuses">
          {bonuses.map(({ text, helps }, index) => (
            <Badge key={index} tone={helps ? 'good' : 'bad'}>
              <MarkedText text={text} />
            </Badge>
          ))}
        </p>
      )}
    </section>
  );
}
