import './update-prompt.css';
import './install.ts';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { usePreference } from '../app/preferences.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { waitingUpdate } from './updates.ts';

/** Put off, it comes back on the next visit. */
export function UpdatePrompt(): ReactNode {
  const t = useT();
  const accept = usePreference(waitingUpdate);
  const buttons = (
    <div className="row">
      <Button variant="primary" onClick={accept}>
        {t('offline.update.accept')}
      </Button>
      <Button variant="quiet" onClick={() => waitingUpdate.set(undefined)}>
        {t('offline.later')}
      </Button>
    </div>
  );
  return (
    <div className="update-prompt" aria-live="polite">
      {accept && (
        <Notice icon={Sparkles} action={buttons}>
          {t('offline.update')}
        </Notice>
      )}
    </div>
  );
}
