import './outlook.css';
import { Gauge, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { isGrim } from '../../../engine/simulation/levels.ts';
import type { Simulator } from '../../../engine/simulation/share-out.ts';
import { isHero } from '../../../engine/state.ts';
import { useTranslator } from '../../app/language.tsx';
import { outlook, usePreference } from '../../app/preferences.ts';
import { useTable } from '../../app/table-context.ts';
import { afterTaps } from '../../app/tap-guard.ts';
import { useRemembered } from '../../drafts/use-remembered.ts';
import { toast } from '../../ui/toast.tsx';
import { figuresOf } from './figures.ts';
import { verdictOn } from './judge.ts';
import { type Answer, type Question, useVerdict } from './use-verdict.ts';

const FROM_HERE = { within: 0.05, goesOn: true };

/** An action is on screen before the wait is over, and the other cores are left to play. */
const UNHURRIED = { workers: 1, waitMs: 250 };

/** A tablet has few cores, and a tap needs them first. */
const givingWay =
  (simulator: Simulator): Simulator =>
  (state, batch) =>
    afterTaps().then(() => simulator(state, batch));

/** The warning is remembered, so that neither a reload nor a look at another screen gives it again. */
function useGrimness({ report, status }: Answer, isOn: boolean): boolean {
  const t = useTranslator();
  const [{ warned }, remember] = useRemembered('outlook', { warned: false });
  const fresh = status === 'stale' ? undefined : report;
  const grim = isOn && (fresh ? isGrim(fresh, warned) : warned);
  const onTurn = useEffectEvent((isNowGrim: boolean) => {
    if (isNowGrim === warned) return;
    remember({ warned: isNowGrim });
    if (isNowGrim) toast(t.text('outlook.warning'), 'grim');
  });
  useEffect(() => onTurn(grim), [grim]);
  return grim;
}

/** A tap puts the figures away, and another brings them back. While they are away nothing is worked out. */
export function OutlookButton(): ReactNode {
  const t = useTranslator();
  const { game, state } = useTable();
  const isOn = game.rules.morale.inFight(state) && state.cast.some(isHero);
  const isShown = usePreference(outlook) === 'shown';
  const question = useMemo(
    (): Question | undefined =>
      isOn && isShown
        ? (hearing) =>
            verdictOn(state, FROM_HERE, { ...hearing, simulators: hearing.simulators.map(givingWay) })
        : undefined,
    [state, isOn, isShown],
  );
  const answer = useVerdict(question, UNHURRIED);
  const grim = useGrimness(answer, isOn) && isShown;
  if (!isOn) return null;
  const { report, status } = answer;
  const figures = report && figuresOf(t, report);
  const Icon = grim ? TriangleAlert : Gauge;
  const action = t.text(isShown ? 'outlook.put-away' : 'outlook.show');
  const headline = figures && t.message(grim ? 'outlook.grim' : 'outlook.wins', figures);
  return (
    <>
      <button
        type="button"
        className="outlook"
        data-status={status}
        data-grim={grim}
        title={action}
        onClick={() => outlook.set(isShown ? 'away' : 'shown')}
      >
        <Icon size={19} aria-hidden />
        {isShown && (
          <span className="outlook-lines">
            <b>{headline ?? t.text(status === 'failed' ? 'outlook.failed' : 'verdict.stale')}</b>{' '}
            {figures && <span>{t.message('outlook.risks', figures)}</span>}
          </span>
        )}
        <span className="visually-hidden"> {action}</span>
      </button>
      {headline && (
        <span className="outlook-tag" data-status={status} data-grim={grim} aria-hidden>
          <Icon size={13} />
          <b>{headline}</b>
        </span>
      )}
    </>
  );
}
