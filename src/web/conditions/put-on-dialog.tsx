import './conditions.css';
import { ChevronLeft, EyeOff, PenLine } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { lastingInWords } from '../../engine/conditions/describe.ts';
import { type HowLong, saysHowLong } from '../../engine/conditions/put-on.ts';
import { NO_EFFECT } from '../../engine/conditions/rows.ts';
import type { Effect, MadeUp } from '../../engine/conditions/types.ts';
import type { CharacterId } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { CharacterChips } from '../play/form-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Chip } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { StandInNote } from '../ui/stand-in.tsx';
import { toggled } from '../ui/toggled.ts';
import { HowLongField } from './how-long-field.tsx';
import { madeUpFrom, MadeUpFields } from './made-up-fields.tsx';
import { Summary } from './summary.tsx';

const BLANK: MadeUp = { name: '', mark: 'star', ...NO_EFFECT, harm: '', healing: '' };

type Props = { readonly first: CharacterId; readonly onClose: () => void };

/** Who, and then which: a tap on a condition puts it on. The first tap on someone picks them instead of `first`. */
export function PutOnDialog({ first, onClose }: Props): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const formId = useId();
  const [tapped, setTapped] = useState<CharacterId[]>();
  const [howLong, setHowLong] = useState<HowLong>({});
  const [secret, setSecret] = useState(false);
  const [isMaking, setMaking] = useState(false);
  const draft = useDraft('made-up-condition', BLANK);
  const living = state.cast.filter((each) => !game.rules.conditions.isDead(state, each));
  const who = living.map(({ id }) => id).filter((id) => (tapped ?? [first]).includes(id));
  const tap = (id: CharacterId): void => setTapped(toggled(tapped ?? [], id));

  async function put(which: Pick<Effect, 'condition' | 'madeUp'>): Promise<boolean> {
    const isTaken = await act(
      { do: 'add-condition', who, ...which, ...howLong, ...(secret && { secret }) },
      { secret },
    );
    if (isTaken) onClose();
    return isTaken;
  }

  const whoField = (
    <CharacterChips label={t('bearer.who')} candidates={living} chosen={who} brief onTap={tap} />
  );
  const howLongField = <HowLongField value={howLong} hasUsual={!isMaking} onChange={setHowLong} />;
  const secretChip = (
    <Chip pressed={secret} data-secret onClick={() => setSecret(!secret)}>
      <Icon of={EyeOff} size={18} aria-hidden />
      {t('bearer.secret')}
    </Chip>
  );

  if (isMaking) {
    const madeUp = who.length > 0 ? madeUpFrom(draft.value) : undefined;
    const buttons = (
      <>
        <Button icon={ChevronLeft} onClick={() => setMaking(false)}>
          {t('ui.back')}
        </Button>
        {secretChip}
        <Button type="submit" form={formId} variant="primary" disabled={!madeUp}>
          {t('bearer.put-on')}
        </Button>
      </>
    );
    return (
      <Dialog key="making" title={t('bearer.make-up')} footer={buttons} onClose={onClose}>
        <form
          id={formId}
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            if (madeUp) void draft.save(() => put({ madeUp }));
          }}
        >
          <MadeUpFields value={draft.value} startsOpen={draft.resumed} onChange={draft.change} />
          {howLongField}
          {whoField}
        </form>
      </Dialog>
    );
  }

  const rows = state.tables.conditions;
  const buttons = (
    <>
      {secretChip}
      <Button icon={PenLine} data-make-up onClick={() => setMaking(true)}>
        {t('bearer.make-up')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('bearer.give')} footer={buttons} onClose={onClose}>
      {whoField}
      {howLongField}
      <div className="condition-list">
        {rows.map((row) => (
          <button
            key={row.id}
            type="button"
            className="chip"
            data-condition={row.id}
            data-submit
            disabled={who.length === 0}
            onClick={() => void put({ condition: row.id })}
          >
            <Summary row={row} time={lastingInWords(saysHowLong(howLong) ? howLong : row)} />
          </button>
        ))}
      </div>
      {rows.some(({ source }) => source === 'stand-in') && <StandInNote />}
    </Dialog>
  );
}
