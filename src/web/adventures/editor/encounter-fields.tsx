import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isCheck } from '../../../engine/adventures/cues.ts';
import { OPENINGS } from '../../../engine/adventures/terms.ts';
import type { Cue, PreparedEncounter } from '../../../engine/adventures/types.ts';
import type { Recruit } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { unplaced } from '../../board/deploy.ts';
import { FoePicker, PickedLine } from '../../cast/foes/foe-picker.tsx';
import { chosen, withMore } from '../../cast/foes/picks.ts';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { Button } from '../../ui/button.tsx';
import { ChipPicker } from '../../ui/chips.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Select } from '../../ui/fields.tsx';
import { Badge } from '../../ui/notice.tsx';
import { BoardField } from './board-field.tsx';
import { recast } from './positions.ts';
import { type EncounterProps as Props, Verdict } from './verdict.tsx';

export const NO_ENCOUNTER: PreparedEncounter = { cast: [], opening: 'fight' };

/** One line for each kind, wherever they stand. */
const kindsIn = (cast: readonly Recruit[]): readonly Recruit[] => withMore([], cast.map(unplaced));

function FoesDialog({ of, onChange, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const t = useT();
  // A line that goes down to 0 leaves the scene, but stays in the list.
  const [listed, setListed] = useState<readonly Recruit[]>([]);
  const picks = withMore(listed, kindsIn(of.cast));
  const pick = (picked: readonly Recruit[]): void => {
    setListed(picked.map((line) => ({ ...line, count: 0 })));
    onChange({ cast: recast(of.cast, picked) });
  };
  const footer = (
    <>
      <Verdict {...{ of, onChange }} />
      <PickedLine cast={chosen(picks)} />
      <Button variant="primary" onClick={onClose}>
        {t('cast.done')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('writer.foes.pick')} footer={footer} onClose={onClose}>
      <FoePicker
        picks={picks}
        onChange={pick}
        onEncounter={({ cast, board }) => onChange({ cast: withMore(kindsIn(of.cast), cast), board })}
      />
    </Dialog>
  );
}

function OpeningFields({ of, cues, onChange }: Props & { readonly cues: readonly Cue[] }): ReactNode {
  const t = useT();
  const { hasChases } = useTable().game.staging;
  const { opening, check, unless } = of;
  const openings = OPENINGS.filter(
    (id) => hasChases || id === opening || (id !== 'flight' && id !== 'pursuit'),
  );
  const checks = cues.filter(isCheck).map(({ id, name }) => ({ id, label: name }));
  return (
    <>
      <div>
        <ChipPicker
          label={t('writer.opening')}
          options={openings.map((id) => ({ id, label: t(`writer.opening.${id}`) }))}
          value={opening}
          onChange={(picked) => onChange({ opening: picked, check: undefined })}
        />
        <p className="writer-hint muted small">{t(`writer.opening.${opening}.about`)}</p>
      </div>
      {(opening === 'ambush' || opening === 'surprise') && checks.length > 0 && (
        <Select
          label={t(`writer.opening.${opening}.check`)}
          options={[{ id: '', label: t('writer.opening.no-check') }, ...checks]}
          value={checks.find(({ id }) => id === check)?.id ?? ''}
          onChange={(id) => onChange({ check: id || undefined })}
        />
      )}
      {checks.length > 0 && (
        <Select
          label={t('writer.opening.unless')}
          options={[{ id: '', label: t('writer.opening.no-check') }, ...checks]}
          value={checks.find(({ id }) => id === unless)?.id ?? ''}
          onChange={(id) => onChange({ unless: id || undefined })}
        />
      )}
    </>
  );
}

type FieldsProps = Props & {
  readonly cues: readonly Cue[];
  /** Whether it has just been added, and begins by asking for foes. */
  readonly isNew: boolean;
};

export function EncounterFields({ of, cues, isNew, onChange }: FieldsProps): ReactNode {
  const t = useT();
  const [isPicking, setPicking] = useState(isNew);
  const faceOf = useFaceOf();
  const kinds = kindsIn(of.cast);
  return (
    <>
      <ul className="row writer-foes">
        {kinds.map((kind, at) => (
          <li key={at} className="row">
            <Emblem of={faceOf(kind)} size={36} />
            <b>
              {kind.count} × {kind.name}
            </b>
            {kind.hidden && <Badge tone="warn">{t('play.hidden')}</Badge>}
          </li>
        ))}
        <li>
          <Button icon={Swords} aria-haspopup="dialog" onClick={() => setPicking(true)}>
            {t('writer.foes.pick')}
          </Button>
        </li>
      </ul>
      {kinds.length > 0 && !isPicking && <Verdict {...{ of, onChange }} />}
      {kinds.length > 0 && <OpeningFields {...{ of, cues, onChange }} />}
      <BoardField {...{ of, onChange }} />
      {isPicking && <FoesDialog {...{ of, onChange }} onClose={() => setPicking(false)} />}
    </>
  );
}
