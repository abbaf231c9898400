import { RefreshCw, ServerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { Switch } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';

type Props = { readonly inBrowser: boolean; readonly onChange: (inBrowser: boolean) => void };

/** The app starts from its cache even with the server stopped. */
export function ServerAway({ inBrowser, onChange }: Props): ReactNode {
  const t = useT();
  const retry = (
    <Button icon={RefreshCw} onClick={() => location.reload()}>
      {t('app.reload')}
    </Button>
  );
  return (
    <div className="panel stack">
      <Notice tone="bad" icon={ServerOff} action={retry}>
        {t('home.server-away')}
      </Notice>
      <Switch
        label={t('home.server-away.browser')}
        hint={t('home.server-away.browser.hint')}
        checked={inBrowser}
        onChange={onChange}
      />
    </div>
  );
}
