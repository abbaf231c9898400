import './outlook.css';
import { Gauge, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { isGrim } from '../../../engine/simulation/levels.ts';
import type { Simulator } from '../../../engine/simulation/share-out.ts';
import { isHero } from '../../../engine/state.ts';
import { useTranslator } from '../../app/language.tsx';
import { outlook, usePreference } from '../../app/preferences.ts';
import { useTable } from '../../app/table-context.ts';
import { afterTaps } from '../../app/tap-guard.ts';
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

/** The campaigns whose GM has been warned, so that a look at another screen doesn't warn again. */
const warned = new Set<string>();

function useGrimness({ report, status }: Answer, isOn: boolean): boolean {
  const t = useTranslator();
  const { campaign } = useTable().view;
  const [wasGrim, setWasGrim] = useState(warned.has(campaign));
  const fresh = status === 'stale' ? undefined : report;
  const grim = isOn && (fresh ? isGrim(fresh, wasGrim) : wasGrim);
  if (grim !== wasGrim) setWasGrim(grim);
  useEffect(() => {
    if (!grim) warned.delete(campaign);
    else if (!warned.has(campaign)) {
      warned.add(campaign);
      toast(t.text('outlook.warning'), 'bad');
    }
  }, [grim, campaign, t]);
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
