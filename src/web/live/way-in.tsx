import { Copy, RefreshCw } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { SeatingView } from '../../table/protocol.ts';
import { useT } from '../app/language.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { copyField } from '../ui/copy-field.ts';
import { Select, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { QrCode } from './qr-code.tsx';

const WAYS = ['invitation', 'tv', 'gm'] as const;

const ROUTES = { invitation: 'join', tv: 'join/tv', gm: 'gm' };

function CopyableLink({ link }: { readonly link: string }): ReactNode {
  const t = useT();
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> =>
    toast(t((await copyField(field.current)) ? 'live.copied' : 'live.copy-by-hand'));
  return (
    <div className="invite-link">
      <TextField
        ref={field}
        className="grow"
        label={t('live.link')}
        value={link}
        readOnly
        data-link
        onChange={() => {}}
        onFocus={(event) => event.target.select()}
      />
      <IconButton variant="plain" icon={Copy} label={t('live.copy')} onClick={() => void copy()} />
    </div>
  );
}

type Props = { readonly seating: SeatingView; readonly onRenewGm: () => void };

/** The code to scan: for players, for a TV, or for the GM's own tablet. */
export function WayIn({ seating: { addresses, tokens }, onRenewGm }: Props): ReactNode {
  const t = useT();
  const [way, setWay] = useState<(typeof WAYS)[number]>('invitation');
  const [chosen, setChosen] = useState<string>();
  const address = addresses.find((each) => each === chosen) ?? addresses[0];
  // With no network, a second window on this machine can still be a seat or a TV.
  const link = new URL(`#/${ROUTES[way]}/${tokens[way]}`, address ?? location.href).href;
  return (
    <div className="stack">
      <ChipPicker
        label={t('live.way')}
        options={WAYS.map((id) => ({ id, label: t(`live.way.${id}`) }))}
        value={way}
        onChange={setWay}
      />
      {way === 'gm' && <Notice tone="warn">{t('live.way.gm.about')}</Notice>}
      {address === undefined ? (
        <Notice tone="warn">{t('live.no-network')}</Notice>
      ) : (
        <QrCode text={link} label={t('live.code')} />
      )}
      {way !== 'gm' && address !== undefined && <p className="muted small">{t(`live.way.${way}.about`)}</p>}
      <CopyableLink link={link} />
      {way === 'gm' && (
        <Button icon={RefreshCw} data-renew-gm onClick={onRenewGm}>
          {t('live.renew-gm')}
        </Button>
      )}
      {address !== undefined && addresses.length > 1 && (
        <Select
          label={t('live.address')}
          options={addresses.map((id) => ({ id, label: new URL(id).hostname }))}
          value={address}
          onChange={setChosen}
        />
      )}
    </div>
  );
}
