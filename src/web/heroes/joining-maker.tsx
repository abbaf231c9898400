import { type ReactNode, useEffect, useState } from 'react';
import type { Picks } from '../../engine/heroes/picks.ts';
import type { State } from '../../engine/state.ts';
import { loadGame } from '../../games/index.ts';
import type { Invitation } from '../../table/protocol.ts';
import { Messages, useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { call } from '../live/api.ts';
import { Maker } from './maker.tsx';
import type { Setting } from './use-making.ts';

type Props = {
  readonly token: string;
  readonly invitation: Invitation;
  /** The server makes the hero anew from these. */
  readonly onKeep: (picks: Picks) => Promise<void>;
  readonly onClose: () => void;
};

/** The maker on a phone that has an invitation, and no seat yet. */
export function JoiningMaker({ token, invitation, onKeep, onClose }: Props): ReactNode {
  const t = useT();
  const [loaded, setLoaded] = useState<Pick<Setting, 'game' | 'tables'>>();
  useEffect(() => {
    reporting(t, async () => {
      const [game, tables] = await Promise.all([
        loadGame(invitation.game),
        call<State['tables']>('invitation/tables', { token, timeoutMs: 10_000 }),
      ]).catch((error: unknown) => {
        onClose();
        throw error;
      });
      setLoaded({ game, tables });
    });
    // oxlint-disable-next-line react/exhaustive-deps -- once for each time that it is opened
  }, []);
  if (!loaded) return null;
  return (
    <Messages game={loaded.game}>
      <Maker
        {...loaded}
        others={invitation.heroes}
        onKeep={(_hero, picks) => onKeep(picks).then(() => true)}
        onClose={onClose}
      />
    </Messages>
  );
}
