import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import type { CampaignCommand, NamedModifier, Settings } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { HomeNotice } from '../offline/home-notice.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { Switch, TextArea, TextField } from '../ui/fields.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { signed } from './tables/cells.ts';
import { useDraft } from './use-draft.ts';

const FOE_HEALTH = ['numbers', 'words', 'nothing'] as const;

type Changes = Omit<Extract<CampaignCommand, { do: 'configure' }>, 'do'>;

let queue: Promise<unknown> = Promise.resolve();

/** One tap can both leave a field and flip a switch. The second change waits, or it would be refused as stale. */
function useConfigure(): (changes: Changes) => Promise<boolean> {
  const { act } = useTable();
  return (changes) => {
    const done = queue.then(() => act({ do: 'configure', ...changes }));
    queue = done.catch(() => false);
    return done;
  };
}

function NameAndNotes(): ReactNode {
  const t = useT();
  const { state, view, home } = useTable();
  const configure = useConfigure();
  const name = useDraft(state.name, async (text) => !text.trim() || configure({ name: text }));
  const notes = useDraft(state.notes, (text) => configure({ notes: text }));
  return (
    <section className="panel stack">
      <h2>{t('rules.page.campaign')}</h2>
      <TextField
        label={t('rules.campaign.name')}
        maxLength={LIMITS.name}
        onKeyDown={({ key }) => key === 'Enter' && name.onBlur()}
        {...name}
      />
      <TextArea label={t('rules.campaign.notes')} rows={8} maxLength={LIMITS.notes} {...notes} />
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
      <ChipPicker
        label={t('rules.campaign.foe-health')}
        options={FOE_HEALTH.map((id) => ({ id, label: t(`rules.campaign.foe-health.${id}`) }))}
        value={state.settings.foeHealth}
        onChange={(foeHealth) => set({ foeHealth })}
      />
    </section>
  );
}

function SavedModifiers(): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { state } = useTable();
  const configure = useConfigure();
  const [name, setName] = useState('');
  const [amount, setAmount] = useState(1);
  const without = (unwanted: string): NamedModifier[] =>
    state.modifiers.filter((each) => each.name !== unwanted);
  const add = async (): Promise<void> => {
    if (await configure({ modifiers: [...without(name.trim()), { name, amount }] })) setName('');
  };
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
              onClick={() => void configure({ modifiers: without(modifier.name) })}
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
        <TextField label={t('play.modifier.name')} value={name} maxLength={LIMITS.name} onChange={setName} />
        <Stepper label={t('play.modifier.amount')} value={amount} min={-20} max={20} onChange={setAmount} />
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
