import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { GAME_IDS } from '../../games/index.ts';
import type { Home } from '../../table/connection.ts';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { DraftNotice } from '../drafts/draft-notice.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { createEmpty } from './create-campaign.ts';

type Props = { readonly home: Home; readonly onCreated: (id: string) => void; readonly onClose: () => void };

export function NewCampaign({ home, onCreated, onClose }: Props): ReactNode {
  const t = useT();
  const draft = useDraft('new-campaign', { game: GAME_IDS[0], name: '' });
  const { game, name } = draft.value;
  const create = (): void =>
    reporting(t, async () =>
      onCreated(await draft.save(() => createEmpty(home, game, name.trim() || t(`game.${game}`)))),
    );
  return (
    <Dialog title={t('home.new')} onClose={onClose}>
      <DraftNotice of={draft} />
      <form className="stack" action={create}>
        <TextField
          label={t('home.new.name')}
          value={name}
          maxLength={LIMITS.name}
          data-autofocus
          onChange={(typed) => draft.change({ name: typed })}
        />
        <ChipPicker
          label={t('home.new.game')}
          options={GAME_IDS.map((id) => ({ id, label: t(`game.${id}`) }))}
          value={game}
          onChange={(picked) => draft.change({ game: picked })}
        />
        <p className="muted small">{t(`home.lives.${home.kind}`)}</p>
        <Button variant="primary" type="submit">
          {t('home.new.create')}
        </Button>
      </form>
    </Dialog>
  );
}
