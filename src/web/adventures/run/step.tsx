import { Check, Eye, type LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import type { Command } from '../../../engine/perform.ts';
import { allPending, type PendingView } from '../../../table/view.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { QuestionPanel } from '../../play/question-panel.tsx';

/** `next` is the one to tap now, `showing` is in the spotlight, and `needless` has been made so by a check. */
export type Standing = 'ready' | 'next' | 'used' | 'showing' | 'needless';

type Props = Omit<ComponentProps<'button'>, 'title'> & {
  readonly standing: Standing;
  readonly sign: ReactNode;
  readonly title: string;
  /** What a tap will do. */
  readonly about: string;
};

export const Sign = ({ of: Icon }: { readonly of: LucideIcon }): ReactNode => <Icon size={22} aria-hidden />;

/** One prepared thing. With no `onClick` it only tells. */
export function StepButton({ standing, sign, title, about, ...rest }: Props): ReactNode {
  const t = useT();
  const Mark = standing === 'used' ? Check : standing === 'showing' ? Eye : undefined;
  return (
    <button
      type="button"
      className="step-button"
      data-standing={standing}
      aria-disabled={!rest.onClick}
      {...rest}
    >
      <span className="step-sign">{sign}</span>
      <span className="grow">
        <b>{title}</b> <span className="step-about">{about}</span>
      </span>
      {Mark && <Mark className="step-mark" size={20} aria-hidden />}
      {standing === 'used' && <span className="visually-hidden">{t('running.used')}</span>}
    </button>
  );
}

export function useWaiting(isIt: (command: Command) => boolean): PendingView | undefined {
  return allPending(useTable().view).find(({ action }) => action && isIt(action.command));
}

/** When the dice are in, what came of them is in view, and the keyboard is at the next step. */
function showResult(step: HTMLElement | null | undefined): void {
  requestAnimationFrame(() => {
    if (!step?.isConnected || step.querySelector('.step-dice')) return;
    step.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body)
      step.parentElement
        ?.querySelector<HTMLElement>('[data-standing="next"]')
        ?.focus({ preventScroll: true });
  });
}

/** The dice that a step waits for, brought into view. */
export function StepDice({ pending }: { readonly pending: PendingView }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const asked = pending.questions.map(({ key }) => key).join('\n');
  const before = useRef('');
  useEffect(() => {
    // While any of several pads is still open, the page stays where it is.
    const isStillAsked = before.current.split('\n').some((key) => asked.split('\n').includes(key));
    before.current = asked;
    if (isStillAsked) return;
    box.current?.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: 'nearest' }));
  }, [asked]);
  useEffect(() => {
    const step = box.current?.closest('li');
    return () => showResult(step);
  }, []);
  return (
    <div ref={box} className="step-dice">
      <QuestionPanel pending={pending} takesKeys />
    </div>
  );
}
