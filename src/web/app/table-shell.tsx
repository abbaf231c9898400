import './shell.css';
import { DoorClosed, House, RefreshCw, WifiOff } from 'lucide-react';
import { type ReactNode, Suspense, use, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { Link, useLocation } from 'wouter';
import { same } from '../../engine/same.ts';
import type { Character, State } from '../../engine/state.ts';
import type { Text } from '../../engine/text.ts';
import { loadGame } from '../../games/index.ts';
import type { Connection, Home } from '../../table/connection.ts';
import { allPending, type View } from '../../table/view.ts';
import { type Names, namesIn } from '../../text/translator.ts';
import { useLeftovers } from '../adventures/editor/use-leftovers.ts';
import { PhotosContext, usePhotosAt } from '../faces/photos.ts';
import { lookOf } from '../games/index.ts';
import { ExportReminder } from '../offline/home-notice.tsx';
import { Button } from '../ui/button.tsx';
import { Empty, Loading, Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Messages, NamesContext, useT, useTranslator } from './language.tsx';
import { once } from './once.ts';
import { ScreenRoutes } from './screens.tsx';
import { TableContext, type TableInPlay, useTable } from './table-context.ts';
import { acting } from './tap-guard.ts';
import { TopBar } from './top-bar.tsx';
import { useTheme } from './use-theme.ts';

type ShellProps = {
  readonly connection: Connection;
  readonly home?: Home;
  /** Shown in the table's menu, after the shell's own items. */
  readonly menu?: ReactNode;
  /** Drawn in place of the top bar and the screens. */
  readonly frame?: (online: boolean) => ReactNode;
};

const loadBoth = once((id: string) => Promise.all([loadGame(id), lookOf(id).screens()]));

export function Closed({ reason }: { readonly reason: Text }): ReactNode {
  const t = useT();
  return (
    <main className="screen">
      <h1 className="visually-hidden">Rollunder</h1>
      <Empty icon={DoorClosed} text={t(reason)}>
        <Button icon={RefreshCw} onClick={() => location.reload()}>
          {t('app.reload')}
        </Button>
        <Link className="button button-plain" to="~/">
          <House size={19} aria-hidden /> {t('app.home')}
        </Link>
      </Empty>
    </main>
  );
}

function Frame({ online, menu }: { readonly online: boolean; readonly menu: ReactNode }): ReactNode {
  const t = useT();
  const { view, state, home } = useTable();
  const [path] = useLocation();
  useTheme(lookOf(state.game).theme, state.name);
  useLeftovers();
  useEffect(() => {
    if (path) scrollTo(0, 0);
  }, [path]);
  return (
    <div
      className="shell"
      data-revision={view.revision}
      data-asked={allPending(view)
        .flatMap(({ questions }) => questions.map(({ key }) => key))
        .join()}
    >
      <TopBar menu={menu} />
      <main className="shell-main">
        <div className="shell-status" aria-live="polite">
          <ExportReminder />
          {!online && (
            <Notice tone="warn" icon={WifiOff}>
              {t('app.reconnecting')}
            </Notice>
          )}
        </div>
        <ErrorBoundary key={path.split('/')[1]} rescue={home && { home, id: view.campaign }}>
          <Suspense fallback={<Loading />}>
            <ScreenRoutes />
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}

const isFigure = ({ hidden, veil }: Character): boolean => hidden && veil !== undefined;

/** Someone who is felt but not seen comes without a name, and gets one in the reader's language. */
const withFiguresNamed = (state: State, name: string): State =>
  state.cast.some(isFigure)
    ? { ...state, cast: state.cast.map((each) => (isFigure(each) ? { ...each, name } : each)) }
    : state;

/** They stay one function until a name changes, since all that has words in it is drawn again when they don't. */
function useNames({ cast, archive }: State): Names {
  const now = [...cast, ...archive].map(({ id, name }) => ({ id, name }));
  const [named, setNamed] = useState(now);
  if (!same(named, now)) setNamed(now);
  return useMemo(() => namesIn(named), [named]);
}

function TableProvider(props: ShellProps & { readonly view: View; readonly children: ReactNode }): ReactNode {
  const { connection, home, view, children } = props;
  const [game, screens] = use(loadBoth(view.state.game));
  const translator = useTranslator();
  const state = useMemo(
    () => withFiguresNamed(view.state, translator.text('unseen')),
    [view.state, translator],
  );
  const names = useNames(state);
  const photos = usePhotosAt(connection, state);
  const [unanswered] = useState(() => new Set<string>());
  const table = useMemo((): TableInPlay => {
    const send: TableInPlay['send'] = async (request) => {
      // On a slow line, someone who sees nothing happen taps again.
      const text = JSON.stringify(request);
      if (unanswered.has(text)) return false;
      unanswered.add(text);
      const reply = await acting(connection.send(request)).finally(() => unanswered.delete(text));
      if (!reply.ok) toast(translator.text(reply.reason, names), 'bad');
      return reply.ok;
    };
    const act: TableInPlay['act'] = (command, settings) => send({ type: 'act', command, ...settings });
    return {
      game,
      screens,
      view,
      state,
      isGm: view.seat.role === 'gm',
      connection,
      home,
      send,
      act,
    };
  }, [game, screens, view, state, connection, home, translator, names, unanswered]);
  return (
    <TableContext value={table}>
      <NamesContext value={names}>
        <PhotosContext value={photos}>{children}</PhotosContext>
      </NamesContext>
    </TableContext>
  );
}

/** Everything around an open campaign, for the GM and for players alike. What it shows follows from the seat. */
export function TableShell(props: ShellProps): ReactNode {
  const { status, view, reason } = useSyncExternalStore(props.connection.subscribe, props.connection.current);
  if (status === 'closed') return <Closed reason={reason ?? 'refusal.no-such-campaign'} />;
  if (!view) return status === 'offline' ? <Closed reason="app.reconnecting" /> : <Loading />;
  const [game] = use(loadBoth(view.state.game));
  const online = status === 'online';
  return (
    <Messages game={game}>
      <TableProvider {...props} view={view}>
        {props.frame?.(online) ?? <Frame online={online} menu={props.menu} />}
      </TableProvider>
    </Messages>
  );
}
