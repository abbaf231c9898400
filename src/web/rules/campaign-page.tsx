import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import type { CampaignCommand, NamedModifier, Settings, State } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { HabitAndPace } from '../autoplay/run-settings.tsx';
import { DiscardButton } from '../drafts/draft-notice.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { type SelfSaving, useSelfSaving } from '../drafts/use-self-saving.ts';
import { OwnSheetsSwitch } from '../live/own-sheets.tsx';
import { HomeNotice } from '../offline/home-notice.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { Switch, TextArea, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { ModifierInputs } from '../play/modifier-inputs.tsx';
import { signed } from './tables/cells.ts';

const FOE_HEALTH = ['numbers', 'words', 'nothing'] as const;

type Changes = Omit<Extract<CampaignCommand, { do: 'configure' }>, 'do'>;

let queue: Promise<unknown> = Promise.resolve();

/** One tap can both leave a field and flip a switch. The second change waits, or it would be refused as stale. */
function useConfigure(): (changes: Changes | ((latest: State) => Changes)) => Promise<boolean> {
  const { act, connection, state } = useTable();
  return (changes) => {
    const done = queue.then(() => {
      const latest = connection.current().view?.state ?? state;
      return act({ do: 'configure', ...(typeof changes === 'function' ? changes(latest) : changes) });
    });
    queue = done.catch(() => false);
    return done;
  };
}

function Unsaved({ field: { refused, props, discard } }: { readonly field: SelfSaving }): ReactNode {
  const t = useT();
  const buttons = (
    <div className="row">
      <Button onClick={props.onBlur}>{t('ui.save')}</Button>
      <DiscardButton onDiscard={discard} />
    </div>
  );
  return (
    refused && (
      <Notice tone="warn" action={buttons}>
        {t('draft.refused')}
      </Notice>
    )
  );
}

function NameAndNotes(): ReactNode {
  const t = useT();
  const { view, home } = useTable();
  const configure = useConfigure();
  const name = useSelfSaving('name', async (text) => !text.trim() || configure({ name: text }));
  const notes = useSelfSaving('notes', (text) => configure({ notes: text }));
  return (
    <section className="panel stack">
      <h2>{t('rules.page.campaign')}</h2>
      <TextField
        label={t('rules.campaign.name')}
        maxLength={LIMITS.name}
        onKeyDown={({ key }) => key === 'Enter' && name.props.onBlur()}
        {...name.props}
      />
      <Unsaved field={name} />
      <TextArea label={t('rules.campaign.notes')} rows={8} maxLength={LIMITS.notes} {...notes.props} />
      <Unsaved field={notes} />
      {home && <HomeNotice home={home} id={view.campaign} />}
    </section>
  );
}

function TableSettings(): ReactNode {
  const t = useT();
  const { state } = useTable();
  const configure = useConfigure();
  const set = (settings: Partial<Settings>): void => void configure({ settings });
  return (
    <section className="panel stack">
      <h2>{t('rules.campaign.at-table')}</h2>
      {(['gentle', 'odds'] as const).map((setting) => (
        <Switch
          key={setting}
          label={t(`rules.campaign.${setting}`)}
          hint={t(`rules.campaign.${setting}.hint`)}
          checked={state.settings[setting]}
          onChange={(checked) => set({ [setting]: checked })}
        />
      ))}
      <OwnSheetsSwitch onChange={(ownSheets) => set({ ownSheets })} />
      <ChipPicker
        label={t('rules.campaign.foe-health')}
        options={FOE_HEALTH.map((id) => ({ id, label: t(`rules.campaign.foe-health.${id}`) }))}
        value={state.settings.foeHealth}
        onChange={(foeHealth) => set({ foeHealth })}
      />
      <HabitAndPace />
    </section>
  );
}

function SavedModifiers(): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { state } = useTable();
  const configure = useConfigure();
  const draft = useDraft('saved-modifier', { name: '', amount: 1 });
  const { name, amount } = draft.value;
  // The list is sent whole, so it is made from the one that is there when its turn comes.
  const replace = (unwanted: string, ...wanted: NamedModifier[]): Promise<boolean> =>
    configure(({ modifiers }) => ({
      modifiers: [...modifiers.filter((each) => each.name !== unwanted), ...wanted],
    }));
  const add = (): Promise<boolean> => draft.save(() => replace(name.trim(), { name, amount }));
  return (
    <section className="panel stack">
      <h2>{t('rules.campaign.modifiers')}</h2>
      <p className="muted small">
        {t('rules.campaign.modifiers.about')} {t('modifier.sign')}
      </p>
      <ul>
        {state.modifiers.map((modifier) => (
          <li key={modifier.name} className="row saved-modifier">
            <span className="grow">{modifier.name}</span>
            <b>{signed(translator, modifier.amount)}</b>
            <IconButton
              icon={Trash2}
              label={t('rules.campaign.modifiers.delete', { name: words(modifier.name) })}
              onClick={() => void replace(modifier.name)}
            />
          </li>
        ))}
      </ul>
      <form
        className="row new-modifier"
        onSubmit={(event) => {
          event.preventDefault();
          void add();
        }}
      >
        <ModifierInputs value={draft.value} onChange={draft.change} />
        <Button type="submit" icon={Plus} disabled={!name.trim()}>
          {t('ui.add')}
        </Button>
      </form>
    </section>
  );
}

export function CampaignPage(): ReactNode {
  return (
    <div className="columns">
      <NameAndNotes />
      <TableSettings />
      <SavedModifiers />
    </div>
  );
}
