import { Download, House, RefreshCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import type { Home } from '../../table/connection.ts';
import { downloadCampaign } from '../files/download-campaign.ts';
import { isMissingPart, missingPartText, reloadWhenInReach } from '../offline/missing-parts.ts';
import { Button } from '../ui/button.tsx';
import { useT } from './language.tsx';
import { reporting } from './reporting.ts';

type Rescue = { readonly home: Home; readonly id: string };

function Broken({ rescue, detail }: { readonly rescue?: Rescue; readonly detail?: string }): ReactNode {
  const t = useT();
  const goHome = (): void => {
    location.hash = '/';
    location.reload();
  };
  return (
    <div className="screen">
      <section className="panel stack" role="alert">
        <h2>{t('app.broken')}</h2>
        <p>{detail ?? t('app.broken.detail')}</p>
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

type Props = {
  readonly rescue?: Rescue;
  /** Above the app's messages, where they may be what has failed. */
  readonly outermost?: boolean;
  readonly children: ReactNode;
};

type Fault = { readonly fault?: 'missing-part' | 'other' };

/** A screen that fails leaves a way back, and a way to export the campaign. One that wasn't fetched comes back by itself. */
export class ErrorBoundary extends Component<Props, Fault> {
  override state: Fault = {};
  private callOffReload: (() => void) | undefined;

  static getDerivedStateFromError(error: unknown): Fault {
    return { fault: isMissingPart(error) ? 'missing-part' : 'other' };
  }

  override componentDidCatch(error: unknown): void {
    if (isMissingPart(error)) this.callOffReload ??= reloadWhenInReach();
  }

  override componentWillUnmount(): void {
    this.callOffReload?.();
  }

  override render(): ReactNode {
    const { rescue, outermost, children } = this.props;
    if (!this.state.fault) return children;
    const detail = this.state.fault === 'missing-part' ? missingPartText() : undefined;
    if (!outermost) return <Broken rescue={rescue} detail={detail} />;
    return (
      <p className="screen" role="alert">
        {detail}
      </p>
    );
  }
}
