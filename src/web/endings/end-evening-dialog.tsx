import './endings.css';
import { MoonStar } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { scenesVisited } from '../../engine/adventures/recaps.ts';
import { partyOf } from '../../engine/belongings/sharing.ts';
import { isAtStorysEnd } from '../../engine/endings/evenings.ts';
import { STORY_LENGTH } from '../../engine/endings/schema.ts';
import { experienceIn } from '../../table/endings/latest.ts';
import { eveningStart } from '../../table/endings/evenings.ts';
import { findSign } from '../../table/endings/reading.ts';
import { draftTale } from '../../table/endings/tale.ts';
import type { LogEntry } from '../../table/view.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useSeveral } from '../belongings/people.tsx';
import { DraftNotice } from '../drafts/draft-notice.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch, TextArea } from '../ui/fields.tsx';
import { Loading } from '../ui/notice.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { endedHere } from './ended-here.ts';
import { useKnownLog } from './use-known-log.ts';

/** The latest evening's entries, as players know them. */
function useEvening(): readonly LogEntry[] | undefined {
  const { signs } = useTable().game.endings;
  const log = useKnownLog('evening', (entries) => eveningStart(signs, entries) !== undefined);
  return useMemo(() => log?.slice(eveningStart(signs, log)), [signs, log]);
}

export function EndEveningDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { game, state, view, connection, act } = useTable();
  const { signs, pointsPerEvening } = game.endings;
  const evening = useEvening();
  const heroes = useMemo(() => partyOf(game, state), [game, state]);
  // An adventure that was closed on an earlier evening has had its end.
  const hasStory = Boolean(state.bookmark ?? evening?.some((entry) => findSign(signs, entry, 'scene')));
  const [switched, setFinale] = useState<boolean>();
  const finale = switched ?? (hasStory && isAtStorysEnd(game, state));
  const drafted = useMemo(() => {
    const party = { heroes, isFirstEvening: !state.evenings, visited: scenesVisited(state, finale) };
    return evening && draftTale(translator, signs, evening, party);
  }, [translator, signs, evening, heroes, state, finale]);
  // An ending that was undone gives back what was written for it.
  const undone = view.undone?.action.command;
  const [written] = useState(
    undone?.do === 'end-evening' && typeof undone['text'] === 'string' ? undone['text'] : null,
  );
  const draft = useDraft(`end-evening/${state.evenings?.at(-1)?.number ?? 0}`, { text: written });
  const text = draft.value.text ?? drafted;

  const gained = experienceIn(signs, evening ?? []);
  const given = heroes.length > 0 ? Math.min(...heroes.map(({ id }) => gained.get(id) ?? 0)) : 0;
  const [chosen, setPoints] = useState<number>();
  const points = chosen ?? Math.max(0, pointsPerEvening - given);
  const [party, partyField] = useSeveral(t('ask.party'), heroes);

  async function end(): Promise<void> {
    const also =
      points > 0 && party.length > 0 ? [{ do: 'award-experience' as const, points, party }] : undefined;
    endedHere.add(connection);
    if (await draft.save(() => act({ do: 'end-evening', text, finale }, { also }))) onClose();
  }
  const footer = (
    <Button variant="primary" icon={MoonStar} data-submit disabled={!evening} onClick={() => void end()}>
      {t('evening.end')}
    </Button>
  );
  return (
    <Dialog title={t('evening.end')} footer={footer} onClose={onClose}>
      <DraftNotice of={draft} />
      {text === undefined || !evening ? (
        <Loading />
      ) : (
        <>
          {heroes.length > 0 && (
            <div>
              <Stepper label={t('evening.points')} value={points} min={0} max={99} onChange={setPoints} />
              <p className="field-hint">
                {t('ask.points.hint')} {given > 0 && t('evening.points.given', { count: given })}
              </p>
            </div>
          )}
          {heroes.length > 1 && partyField}
          {hasStory && <Switch label={t('evening.finale')} checked={finale} onChange={setFinale} />}
          <div className="ending-draft">
            <TextArea
              label={t('evening.last-time')}
              rows={8}
              value={text}
              maxLength={STORY_LENGTH}
              onChange={(typed) => draft.change({ text: typed })}
            />
            <p className="field-hint">{t('evening.draft.hint')}</p>
          </div>
        </>
      )}
    </Dialog>
  );
}
