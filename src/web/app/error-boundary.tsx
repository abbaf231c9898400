import { Download, House, RefreshCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import type { Home } from '../../table/connection.ts';
import { downloadCampaign } from '../files/download-campaign.ts';
import { Button } from '../ui/button.tsx';
import { useT } from './language.tsx';
import { reporting } from './reporting.ts';

type Rescue = { readonly home: Home; readonly id: string };

function Broken({ rescue }: { readonly rescue: Rescue | undefined }): ReactNode {
  const t = useT();
  const goHome = (): void => {
    location.hash = '/';
    location.reload();
  };
  return (
    <div className="screen">
      <section className="panel stack" role="alert">
        <h2>{t('app.broken')}</h2>
        <p>{t('app.broken.detail')}</p>
        <div className="row">
          <Button variant="primary" icon={RefreshCw} onClick={() => location.reload()}>
            {t('app.reload')}
          </Button>
          <Button icon={House} onClick={goHome}>
            {t('app.home')}
          </Button>
          {rescue && (
            <Button
              icon={Download}
              onClick={() => reporting(t, () => downloadCampaign(rescue.home, rescue.id))}
            >
              {t('app.export')}
            </Button>
          )}
        </div>
      </section>
    </div>
  );
}

type Props = { readonly rescue?: Rescue; readonly children: ReactNode };

/** A screen that fails leaves a way back, and a way to export the campaign. */
export class ErrorBoundary extends Component<Props, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    return this.state.broken ? <Broken rescue={this.props.rescue} /> : this.props.children;
  }
}
