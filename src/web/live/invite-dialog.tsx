import './live.css';
import { DoorClosed, RefreshCw, Server } from 'lucide-react';
import { type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Text } from '../../engine/text.ts';
import type { SeatingChange } from '../../table/protocol.ts';
import { campaignPath, findHomes } from '../app/homes.ts';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import { StageButton } from '../stage/stage-button.tsx';
import { Button } from '../ui/button.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Empty, Loading, Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { recall, remember } from './memory.ts';
import { OwnSheetsSwitch } from './own-sheets.tsx';
import { Assignments, SeatList } from './seat-list.tsx';
import { SocketConnection } from './socket-connection.ts';
import { useSeating } from './use-seating.ts';
import { WayIn } from './way-in.tsx';

type Closable = { readonly onClose: () => void };

function FoeHealth(): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  return (
    <ChipPicker
      label={t('live.foe-health')}
      options={(['numbers', 'words', 'nothing'] as const).map((id) => ({
        id,
        label: t(`live.foe-health.${id}`),
      }))}
      value={state.settings.foeHealth}
      onChange={(foeHealth) => void act({ do: 'configure', settings: { foeHealth } })}
    />
  );
}

function Seats({ connection, onClose }: Closable & { readonly connection: SocketConnection }): ReactNode {
  const t = useT();
  const { act } = useTable();
  const seating = useSeating();
  const [isReady, setReady] = useState(false);
  const [refusal, setRefusal] = useState<Text>();
  const [isClosing, setClosing] = useState(false);
  const change = useCallback(
    async (wanted: SeatingChange): Promise<boolean> => {
      const reply = await connection.changeSeating(wanted);
      setRefusal(reply.ok ? undefined : reply.reason);
      setReady(true);
      return reply.ok;
    },
    [connection],
  );
  // oxlint-disable-next-line react/set-state-in-effect -- the state is set when the server has answered
  useEffect(() => void change({ do: 'invite' }), [change]);

  const problem = refusal !== undefined && <Notice tone="bad">{t(refusal)}</Notice>;
  if (!seating || !isReady) return problem || <Loading />;
  const renew = async (): Promise<void> => {
    if (await change({ do: 'renew' })) toast(t('live.renew.done'));
  };
  const renewGm = async (): Promise<void> => {
    if (!(await change({ do: 'renew-gm' }))) return;
    const token = connection.current().seating?.tokens.gm;
    if (token !== undefined && recall('gm') !== undefined) remember('gm', token);
    toast(t('live.renew-gm.done'));
  };
  return (
    <div className="invite">
      <WayIn seating={seating} onRenewGm={() => void renewGm()} />
      <div className="stack">
        {problem}
        <SeatList seating={seating} change={(wanted) => void change(wanted)} />
        <Assignments seating={seating} change={(wanted) => void change(wanted)} />
        <FoeHealth />
        <OwnSheetsSwitch onChange={(ownSheets) => void act({ do: 'configure', settings: { ownSheets } })} />
        <div className="row invite-actions">
          <StageButton />
          <Button icon={RefreshCw} data-renew onClick={() => void renew()}>
            {t('live.renew')}
          </Button>
          <Button icon={DoorClosed} onClick={() => setClosing(true)}>
            {t('live.close')}
          </Button>
        </div>
      </div>
      {isClosing && (
        <Confirm
          title={t('live.close')}
          action={t('live.close')}
          onClose={() => setClosing(false)}
          onConfirm={() => void change({ do: 'close' }).then((ok) => (ok ? onClose() : setClosing(false)))}
        >
          <p>{t('live.close.about')}</p>
        </Confirm>
      )}
    </div>
  );
}

/** Phones can't reach a campaign that lives in this browser. */
function NeedsServer(): ReactNode {
  const t = useT();
  const { view } = useTable();
  const { server, browser } = use(findHomes());
  const [, navigate] = useLocation();
  if (!server) return <Empty icon={Server} text={t('live.needs-server')} />;
  const copy = async (): Promise<void> => {
    const { id } = await server.add(await browser.export(view.campaign));
    navigate(`~${campaignPath(server, id)}/play`);
  };
  return (
    <Empty icon={Server} text={t('live.needs-copy')}>
      <Button variant="primary" onClick={() => reporting(t, copy)}>
        {t('live.copy-to-server')}
      </Button>
    </Empty>
  );
}

export function InviteDialog({ onClose }: Closable): ReactNode {
  const t = useT();
  const { connection } = useTable();
  const isLive = connection instanceof SocketConnection;
  return (
    <Dialog title={t('live.invite')} wide={isLive} onClose={onClose}>
      {isLive ? <Seats connection={connection} onClose={onClose} /> : <NeedsServer />}
      {!isLive && <StageButton />}
    </Dialog>
  );
}
