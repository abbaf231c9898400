import './explain.css';
import { BookOpen } from 'lucide-react';
import { Fragment, lazy, type ReactNode, Suspense, useState } from 'react';
import type { RuleId } from '../../engine/state.ts';
import { canWaive, partKey, type Sum } from '../../engine/sum.ts';
import { words } from '../../engine/text.ts';
import { restsOnStandIn } from '../../text/stand-ins.ts';
import { termsOf, totalSign } from '../../text/sums.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Loading } from '../ui/notice.tsx';
import { StandInNote, StandInStar } from '../ui/stand-in.tsx';

const RuleCard = lazy(async () => ({ default: (await import('../rules/rule-card.tsx')).RuleCard }));

/** Lets the GM leave modifiers out. */
export type Waiver = { readonly keys: readonly string[]; readonly onChange: (keys: string[]) => void };

/** "Chance 8 (melee) − 1 (armour) = 7", as running text. */
export function SumText({ sum }: { readonly sum: Sum }): ReactNode {
  const t = useT();
  const translator = useTranslator();
  return (
    <span className="sum">
      <span className="sum-name">{t(`sum.${sum.purpose}`)}:</span>{' '}
      {termsOf(translator, sum).map(({ part, before, figure, notes, after }, index) => (
        <Fragment key={index}>
          {index === 0 ? before && <b>{before}</b> : before}
          <span className="sum-part" data-waived={part.waived}>
            <b>{figure}</b>
            {part.standIn && <StandInStar />} ({t(part.label)}
            {notes.map((note) => `, ${t(note)}`)})
          </span>
          {after && <b>{after}</b>}
        </Fragment>
      ))}{' '}
      {sum.parts.length > 1 && (
        <b className="sum-total">
          {totalSign(sum)} {translator.number(sum.total)}
        </b>
      )}
    </span>
  );
}

type TableProps = { readonly sum: Sum; readonly waiver?: Waiver; readonly onRule: (rule: RuleId) => void };

function SumRows({ sum, waiver, onRule }: TableProps): ReactNode {
  const t = useT();
  const translator = useTranslator();
  return (
    <section className="sum-rows">
      <h3>
        {t(`sum.${sum.purpose}`)}: {translator.number(sum.total)}
      </h3>
      {termsOf(translator, sum).map(({ part, figure }, index) => {
        const key = partKey(sum, part);
        const flip = (): void =>
          waiver?.onChange(
            part.waived ? waiver.keys.filter((other) => other !== key) : [...waiver.keys, key],
          );
        return (
          <div key={index} className="sum-row">
            <button
              type="button"
              className="grow"
              data-waived={part.waived}
              onClick={() => onRule(part.rule)}
            >
              <b>
                {figure}
                {part.standIn && <StandInStar />}
              </b>
              <span className="sum-link">{t(part.label)}</span>
              {part.operation === 'on-roll' && (
                <span className="muted small">
                  {t('on-the-dice', {
                    amount: words(`${part.amount > 0 ? '+' : ''}${translator.number(part.amount)}`),
                  })}
                </span>
              )}
            </button>
            {waiver && canWaive(part, index) && (
              <Button onClick={flip}>{t(part.waived ? 'play.put-back' : 'play.leave-out')}</Button>
            )}
          </div>
        );
      })}
    </section>
  );
}

type DialogProps = {
  readonly lead?: string;
  readonly rule: RuleId | undefined;
  readonly sums?: readonly Sum[];
  /** A stand-in decided what `lead` tells. */
  readonly standIn?: boolean;
  readonly waiver?: Waiver;
  readonly onClose: () => void;
};

/** Each part of each number, and the rule behind whichever is tapped. */
export function Explanation({ lead, rule, sums = [], standIn, waiver, onClose }: DialogProps): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(rule ?? sums[0]?.parts[0]?.rule);
  return (
    <Dialog title={t('play.why')} onClose={onClose}>
      {lead && (
        <p>
          {lead}
          {standIn && <StandInStar />}
        </p>
      )}
      {sums.map((sum, index) => (
        <SumRows key={index} sum={sum} waiver={waiver} onRule={setShown} />
      ))}
      {restsOnStandIn({ standIn, sums }) && <StandInNote />}
      <div aria-live="polite">
        <Suspense fallback={<Loading />}>{shown && <RuleCard rule={shown} />}</Suspense>
      </div>
    </Dialog>
  );
}

type ExplainedProps = { readonly sum: Sum; readonly lead?: string; readonly waiver?: Waiver };

export function ExplainedSum({ sum, lead, waiver }: ExplainedProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="explained-sum" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="sum-target" aria-hidden>
          ≤ {useTranslator().number(sum.total)}
        </span>
        <span className="grow">
          {lead && <b className="small">{lead}</b>}
          <SumText sum={sum} />
        </span>
      </button>
      {open && <Explanation rule={undefined} sums={[sum]} waiver={waiver} onClose={() => setOpen(false)} />}
    </>
  );
}

export function RuleButton({ rule }: { readonly rule: RuleId }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={BookOpen} label={t('play.read-rule')} onClick={() => setOpen(true)} />
      {open && <Explanation rule={rule} onClose={() => setOpen(false)} />}
    </>
  );
}
