import { Smartphone, Tv, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isHero } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import type { SeatingChange, SeatingView } from '../../table/protocol.ts';
import { allPending } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Select } from '../ui/fields.tsx';
import { Badge } from '../ui/notice.tsx';

type Props = { readonly seating: SeatingView; readonly change: (change: SeatingChange) => void };
type Seat = SeatingView['seats'][number];

export function SeatList({ seating: { seats, tvs }, change }: Props): ReactNode {
  const t = useT();
  const { view } = useTable();
  const [removing, setRemoving] = useState<Seat>();
  const isAwaited = ({ characters }: Seat): boolean =>
    characters.some((id) => allPending(view).some(({ waitingFor }) => waitingFor.includes(id)));
  return (
    <section className="stack">
      <h3>{t('live.at-the-table')}</h3>
      {seats.length === 0 && <p className="muted">{t('live.nobody-yet')}</p>}
      <ul className="seats" aria-live="polite">
        {seats.map((seat) => (
          <li key={seat.id} data-seat={seat.name} data-connected={seat.connected}>
            <Smartphone size={20} aria-hidden />
            <span className="row grow">
              <b className="truncate">{seat.name}</b>
              <Badge tone={seat.connected ? 'good' : 'bad'}>
                {t(seat.connected ? 'live.connected' : 'live.away')}
              </Badge>
              {isAwaited(seat) && <Badge tone="warn">{t('live.awaited')}</Badge>}
            </span>
            <IconButton
              icon={UserX}
              label={t('live.remove.named', { name: words(seat.name) })}
              onClick={() => setRemoving(seat)}
            />
          </li>
        ))}
        {tvs > 0 && (
          <li>
            <Tv size={20} aria-hidden /> {t('live.tvs', { count: tvs })}
          </li>
        )}
      </ul>
      {removing && (
        <Confirm
          title={t('live.remove.named', { name: words(removing.name) })}
          action={t('live.remove')}
          onClose={() => setRemoving(undefined)}
          onConfirm={() => {
            change({ do: 'remove', seat: removing.id });
            setRemoving(undefined);
          }}
        >
          <p>{t('live.remove.about')}</p>
        </Confirm>
      )}
    </section>
  );
}

export function Assignments({ seating: { seats }, change }: Props): ReactNode {
  const t = useT();
  const heroes = useTable().state.cast.filter(isHero);
  if (heroes.length === 0) return <p className="muted">{t('live.no-heroes')}</p>;
  if (seats.length === 0) return null;
  const options = [{ id: '', label: t('play.gm') }, ...seats.map(({ id, name }) => ({ id, label: name }))];
  return (
    <section className="stack">
      <h3>{t('live.who-plays')}</h3>
      <ul className="assignments">
        {heroes.map((hero) => (
          <li key={hero.id}>
            <Emblem of={hero} />
            <Select
              label={hero.name}
              options={options}
              value={seats.find(({ characters }) => characters.includes(hero.id))?.id ?? ''}
              onChange={(seat) => change({ do: 'assign', character: hero.id, seat: seat || null })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
