import { Check } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Redirect } from 'wouter';
import { LIMITS } from '../../engine/limits.ts';
import { randomId } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CharacterId } from '../../engine/state.ts';
import { keyFor, type Text, words } from '../../engine/text.ts';
import type { Invitation, OwnHero, SeatRequest } from '../../table/protocol.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { LanguageChips } from '../app/preference-fields.tsx';
import { reporting } from '../app/reporting.ts';
import { Closed } from '../app/table-shell.tsx';
import { useTheme } from '../app/use-theme.ts';
import { PhotosFrom } from '../faces/photos-from.tsx';
import { lookOf } from '../games/index.ts';
import { OwnHeroPanel } from '../heroes/own-hero-panel.tsx';
import { Button } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { TextField } from '../ui/fields.tsx';
import { Loading } from '../ui/notice.tsx';
import { toggled } from '../ui/toggled.ts';
import { call, fetchPicture } from './api.ts';
import { recall, remember } from './memory.ts';

const JoiningMaker = lazy(async () => ({
  default: (await import('../heroes/joining-maker.tsx')).JoiningMaker,
}));

const REFRESH_MS = 3000;

type Props = { readonly token: string };
type Opened = { readonly invitation: Invitation; readonly seat?: string } | { readonly reason: Text };

/** With the seat that this phone has at that table already, if it is still good. */
async function open(token: string): Promise<Opened> {
  const invitation = await call<Invitation>('invitation', { token });
  const seat = recall(`seat.${invitation.campaign}`);
  const isGood = seat !== undefined && (await call<{ seat: boolean }>('server', { token: seat })).seat;
  return isGood ? { invitation, seat } : { invitation };
}

/** Kept fresh, since friends are picking at the same time. A hiccup leaves what is on screen as it is. */
function useInvitation(token: string): Opened | undefined {
  const [opened, setOpened] = useState<Opened>();
  useEffect(() => {
    const fail = (error: unknown): void => {
      const reason = error instanceof Refusal ? error.refused.reason : 'app.failed';
      setOpened((old) => (old && reason === 'refusal.no-server' ? old : { reason }));
    };
    const refresh = (): void => void open(token).then(setOpened, fail);
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, [token]);
  return opened;
}

function PickHeroes(
  props: Props & { readonly invitation: Invitation; readonly onSeated: (seat: string) => void },
): ReactNode {
  const { token, invitation, onSeated } = props;
  const t = useT();
  const [id] = useState(randomId);
  const [name, setName] = useState(() => recall('name') ?? '');
  const [picked, setPicked] = useState<readonly CharacterId[]>([]);
  const [isMaking, setMaking] = useState(false);
  const { language } = useTranslator();
  const [hasAsked, setAsked] = useState(false);
  useTheme(lookOf(invitation.game).theme, invitation.name);
  // If the answer was lost on the way, it is our own request that has taken them, and asking again gets the seat.
  const chosen = invitation.heroes.filter(
    (hero) => picked.includes(hero.id) && (hasAsked || hero.takenBy === null),
  );
  const toggle = (hero: CharacterId): void => setPicked(toggled(picked, hero));

  async function sit(own?: OwnHero): Promise<void> {
    const request: SeatRequest = {
      id,
      name: name.trim() || ((own ?? chosen[0])?.name ?? ''),
      characters: own ? [] : chosen.map((hero) => hero.id),
      hero: own,
    };
    setAsked(true);
    const seat = await call<{ token: string }>('seats', {
      method: 'POST',
      token,
      body: JSON.stringify(request),
      timeoutMs: 10_000,
    });
    remember('name', name.trim());
    remember(`seat.${invitation.campaign}`, seat.token);
    onSeated(seat.token);
  }

  const isAnyFree = invitation.heroes.some(({ takenBy }) => takenBy === null);
  const mayMake = invitation.hasRoomForHero;
  const ownHero = (
    <OwnHeroPanel game={invitation.game} isOnlyWay={!isAnyFree} onOpen={() => setMaking(true)} />
  );

  return (
    <main className="screen join">
      <header>
        <p className="muted">{t('live.welcome', { game: keyFor('game', invitation.game) })}</p>
        <h1>{invitation.name}</h1>
      </header>
      {mayMake && !isAnyFree && ownHero}
      <form
        className="panel stack"
        hidden={mayMake && invitation.heroes.length === 0}
        onSubmit={(event) => {
          event.preventDefault();
          reporting(t, () => sit());
        }}
      >
        <h2>{t('live.pick')}</h2>
        <div className="join-heroes">
          {invitation.heroes.map((hero) => (
            <button
              key={hero.id}
              type="button"
              aria-pressed={chosen.includes(hero)}
              disabled={hero.takenBy !== null && !chosen.includes(hero)}
              data-hero={hero.name}
              onClick={() => toggle(hero.id)}
            >
              <Emblem of={hero} size={56} />
              <b>{hero.name}</b>
              {hero.takenBy !== null && (
                <span className="small">{t('live.taken', { name: words(hero.takenBy) })}</span>
              )}
              {chosen.includes(hero) && <Check className="join-check" size={20} aria-hidden />}
            </button>
          ))}
        </div>
        {isAnyFree || chosen.length > 0 ? (
          <>
            <TextField
              label={t('live.your-name')}
              value={name}
              maxLength={LIMITS.name}
              autoComplete="given-name"
              onChange={setName}
            />
            <Button type="submit" variant="primary" disabled={chosen.length === 0} data-join>
              {t('live.join')}
            </Button>
          </>
        ) : (
          <p className="muted">{t('live.none-free')}</p>
        )}
      </form>
      {mayMake && isAnyFree && ownHero}
      <Suspense>
        {isMaking && (
          <JoiningMaker
            {...{ token, invitation }}
            onKeep={(picks) => sit({ ...picks, language })}
            onClose={() => setMaking(false)}
          />
        )}
      </Suspense>
      <div className="panel stack">
        <LanguageChips />
      </div>
    </main>
  );
}

export function Invited({ token }: Props): ReactNode {
  const opened = useInvitation(token);
  const [taken, setTaken] = useState<string>();
  if (!opened) return <Loading />;
  if ('reason' in opened) return <Closed reason={opened.reason} />;
  const seat = taken ?? opened.seat;
  if (seat !== undefined) return <Redirect to={`/seat/${seat}/play`} replace />;
  return (
    <PhotosFrom source={(photo, signal) => fetchPicture(`photos/${photo}`, token, signal)}>
      <PickHeroes token={token} invitation={opened.invitation} onSeated={setTaken} />
    </PhotosFrom>
  );
}
