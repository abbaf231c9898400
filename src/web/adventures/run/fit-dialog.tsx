import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { OPENINGS } from '../../../engine/adventures/terms.ts';
import type { Opening, PreparedEncounter } from '../../../engine/adventures/types.ts';
import type { Recruit } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { MOST_FOES } from '../../lab/plan.ts';
import { FoesVerdict } from '../../lab/verdict/foes-verdict.tsx';
import { Button } from '../../ui/button.tsx';
import { ChipPicker } from '../../ui/chips.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Stepper } from '../../ui/stepper.tsx';

type Props = {
  readonly encounter: PreparedEncounter;
  readonly picks: readonly Recruit[];
  readonly onChange: (picks: readonly Recruit[]) => void;
  readonly onReset: (() => void) | undefined;
  readonly onBegin: (opening: Opening | 'none' | undefined) => void;
  readonly onClose: () => void;
};

/** Other numbers or another opening, for today. The adventure stays as it was written. */
export function FitDialog({ encounter, picks, onChange, onReset, onBegin, onClose }: Props): ReactNode {
  const t = useT();
  const faceOf = useFaceOf();
  const { game } = useTable();
  const [opening, setOpening] = useState<Opening | 'none' | 'prepared'>('prepared');
  const openings = OPENINGS.filter(
    (each) => game.staging.hasChases || (each !== 'flight' && each !== 'pursuit'),
  );
  const footer = (
    <>
      <Button data-done onClick={onClose}>
        {t('running.fit.keep')}
      </Button>
      <Button
        variant="primary"
        data-submit
        onClick={() => onBegin(opening === 'prepared' ? undefined : opening)}
      >
        {t('running.fit.begin')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('running.fit.title')} footer={footer} onClose={onClose}>
      <div>
        <FoesVerdict when="now" board={encounter.board} picks={picks} onChange={onChange} />
      </div>
      <div className="fit-lines">
        {picks.map((pick, at) => (
          <div key={at} className="step-line">
            <Emblem of={faceOf(pick)} size={44} />
            <Stepper
              label={pick.name}
              value={pick.count}
              min={0}
              max={Math.max(MOST_FOES, encounter.cast[at]?.count ?? 1)}
              onChange={(count) => onChange(picks.with(at, { ...pick, count }))}
            />
          </div>
        ))}
        <Button variant="quiet" icon={RotateCcw} disabled={!onReset} onClick={onReset}>
          {t('running.fit.reset')}
        </Button>
      </div>
      <ChipPicker
        label={t('running.fit.opening')}
        options={(['prepared', ...openings, 'none'] as const).map((id) => ({
          id,
          label: t(`running.opening.${id}`),
        }))}
        value={opening}
        onChange={setOpening}
      />
      <p className="small muted">{t('running.fit.plain')}</p>
    </Dialog>
  );
}
