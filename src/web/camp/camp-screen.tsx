import './camp.css';
import { Clock, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type Character, isHero } from '../../engine/state.ts';
import { duration, say, words } from '../../engine/text.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Pockets } from '../belongings/pockets.tsx';
import { PursePanel } from '../belongings/purse-panel.tsx';
import { EveningsPanel } from '../endings/evenings-panel.tsx';
import { EveningCard } from '../endings/slots.tsx';
import { CharacterCard } from '../play/character-card.tsx';
import { ToldAction } from '../play/told-action.tsx';
import { OfferForm } from '../play/offer-form.tsx';
import { WithWaiting } from '../play/question-panel.tsx';
import { useKeptFocus } from '../play/use-kept-focus.ts';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Chip } from '../ui/chips.tsx';
import { Empty } from '../ui/notice.tsx';

const MINUTES_A_DAY = 24 * 60;

function Recovery({ character }: { readonly character: Character }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const hours = game.rules.hoursToRecover(state, character);
  if (hours === 0 || game.rules.vitals(state, character).dead) return null;
  const atRest = hours === null ? 'camp.needs-care' : say('camp.well-in', { time: duration(hours * 60) });
  return <p className="recovery">{t(game.display.outlook?.(state, character) ?? atRest)}</p>;
}

function CampActions(): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [picked, setPicked] = useState<string>();
  const offers = game.display.campOffers(state);
  const open = offers.find(({ id }) => id === picked) ?? offers[0];
  if (!open) return null;
  return (
    <section className="panel stack" aria-label={t('play.actions')}>
      <div className="row">
        {offers.map((offer) => {
          const Icon = ACTION_ICONS[offer.icon];
          return (
            <Chip
              key={offer.id}
              pressed={offer === open}
              data-offer={offer.id}
              onClick={() => setPicked(offer.id)}
            >
              <Icon size={18} aria-hidden />
              {t(offer.label)}
            </Chip>
          );
        })}
      </div>
      <OfferForm key={open.id} offer={open} />
    </section>
  );
}

export function CampScreen(): ReactNode {
  const t = useT();
  const { state, view, screens, isGm } = useTable();
  const actions = useKeptFocus();
  const party = state.cast.filter(isHero);
  const last = Object.values(view.recent).at(-1);
  const minutes = Math.round(state.clock);
  const time = [Math.floor((minutes % MINUTES_A_DAY) / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
  return (
    <div className="screen camp">
      <div className="stack" ref={actions}>
        <h2 className="camp-clock panel">
          <Clock size={26} aria-hidden />
          {t('camp.clock', { day: Math.floor(minutes / MINUTES_A_DAY) + 1, time: words(time) })}
        </h2>
        <EveningCard />
        <WithWaiting>{isGm && <CampActions />}</WithWaiting>
        <EveningsPanel />
        <div aria-live="polite">
          {last && !view.pending && (
            <section className="panel">
              <h2>{t('play.latest')}</h2>
              <ToldAction told={last} />
            </section>
          )}
        </div>
      </div>
      <section className="stack" aria-label={t('camp.party')}>
        <PursePanel />
        {party.map((character) => (
          <CharacterCard key={character.id} character={character}>
            <Recovery character={character} />
            <Pockets owner={character} />
          </CharacterCard>
        ))}
        {party.length === 0 && (
          <Empty icon={Users} text={t('play.no-heroes')}>
            <Link className="button button-primary" to="/cast">
              {t('play.make-heroes')}
            </Link>
          </Empty>
        )}
        {screens.CampPanel && <screens.CampPanel />}
      </section>
    </div>
  );
}
