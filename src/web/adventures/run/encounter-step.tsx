import { Map as MapIcon, Repeat, Scale, Swords } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { inNumbers, openingOf } from '../../../engine/adventures/encounter.ts';
import { unsearched } from '../../../engine/adventures/scenes.ts';
import type { Orders, PreparedEncounter } from '../../../engine/adventures/types.ts';
import { kindOf } from '../../../engine/names.ts';
import { namesOf } from '../../../engine/recruit.ts';
import { verdictOf } from '../../../engine/simulation/levels.ts';
import { isHero, type Recruit } from '../../../engine/state.ts';
import { listOf, say, type Text, words } from '../../../engine/text.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { LootButton } from '../../belongings/loot-button.tsx';
import { chosen } from '../../cast/foes/picks.ts';
import { headcount } from '../../cast/recruits.ts';
import { useDraft } from '../../drafts/use-draft.ts';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { groundsOf } from '../../lab/plan.ts';
import { figuresOf } from '../../lab/verdict/figures.ts';
import { judgeOf, planFor } from '../../lab/verdict/judge.ts';
import { foesAmong } from '../../lab/verdict/mix.ts';
import { type Question, useVerdict } from '../../lab/verdict/use-verdict.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { FitDialog } from './fit-dialog.tsx';
import type { StepProps } from './showing-steps.tsx';
import { Sign, StepButton, StepDice, useWaiting } from './step.tsx';

/** The GM is reading aloud meanwhile, so one worker will do. */
const UNHURRIED = { workers: 1, waitMs: 300 };

/** Such as "3 × Rat and Owl". On a board each rat has a line of its own. */
function inWords(cast: readonly Recruit[]): Text {
  const names = namesOf(cast);
  const kinds = new Set(cast.map(({ name }) => kindOf(name, names)));
  return listOf(
    [...kinds].map((kind) => {
      const count = headcount(cast.filter(({ name }) => kindOf(name, names) === kind));
      return words(count > 1 ? `${count} × ${kind}` : kind);
    }),
  );
}

/** How today's heroes, as they are now, would fare in a plain fight. */
function Verdict({ encounter }: { readonly encounter: PreparedEncounter }): ReactNode {
  const t = useTranslator();
  const { game, state } = useTable();
  // Showing a text makes a new state, but no new question.
  const key = groundsOf(state) + JSON.stringify(encounter);
  const [asked, setAsked] = useState({ key, state, encounter });
  if (asked.key !== key) setAsked({ key, state, encounter });
  const question = useMemo((): Question => {
    const { board, cast } = asked.encounter;
    const judge = judgeOf(game, asked.state, planFor(game, asked.state, { when: 'now', board }));
    return (hearing) => judge(cast, hearing);
  }, [game, asked]);
  const { report, status, failure } = useVerdict(question, UNHURRIED);
  const known = status === 'stale' ? undefined : report;
  return (
    <p className="step-verdict grow" data-verdict={known && verdictOf(known)} data-status={status}>
      <b>
        {t.text(known ? say('running.verdict', { word: `verdict.${verdictOf(known)}` }) : 'verdict.name')}
      </b>
      <span className="step-about">
        {t.text(known ? say('running.verdict.figures', figuresOf(t, known)) : (failure ?? 'verdict.stale'))}
      </span>
    </p>
  );
}

export function EncounterStep({
  here,
  standing,
  encounter,
}: StepProps & { readonly encounter: PreparedEncounter }): ReactNode {
  const t = useT();
  const faceOf = useFaceOf();
  const { game, state, act } = useTable();
  const { adventure, scene, visit } = here;
  const [fitting, setFitting] = useState(false);
  const pending = useWaiting((command) => command.do === 'begin-encounter');
  const prepared = encounter.cast.map(({ count = 1 }) => count);
  const draft = useDraft(`numbers/${adventure.id}/${scene.id}/${prepared.join()}`, { counts: prepared });
  const picks = inNumbers(encounter.cast, draft.value.counts);
  const cast = chosen(picks);
  const [foe] = foesAmong(cast);
  const isFight = game.rules.round(state) !== null;
  const isOpen = !visit.fought && !pending;
  const hasHeroes = state.cast.some((each) => isHero(each) && !game.rules.vitals(state, each).down);
  const begin = (opening?: Orders<'begin-encounter'>['opening']): void => {
    setFitting(false);
    const counts = draft.unsaved ? draft.value.counts : undefined;
    void act({ do: 'begin-encounter', scene: scene.id, opening, counts, again: visit.fought });
  };
  const opening = foe ? openingOf(game, encounter, visit) : 'board';
  const who = cast.length > 0 ? inWords(cast) : 'board.name';
  const about = foe && encounter.board ? say('running.on-board', { who }) : who;
  return (
    <>
      <div className="step-line">
        <StepButton
          standing={pending ? 'ready' : standing}
          sign={
            foe ? <Emblem of={faceOf(foe)} size={44} /> : <Sign of={encounter.board ? MapIcon : Swords} />
          }
          title={t(`running.begin.${opening}`)}
          about={t(standing === 'needless' ? 'running.avoided' : about)}
          data-step="encounter"
          onClick={isOpen ? () => begin() : undefined}
        />
        {visit.fought && !isFight && !pending && (
          <IconButton
            icon={Repeat}
            label={t('running.begin-again')}
            aria-haspopup="dialog"
            onClick={() => setFitting(true)}
          />
        )}
      </div>
      {isOpen && foe && standing !== 'needless' && (
        <div className="step-line step-fit">
          {hasHeroes ? (
            <Verdict encounter={{ ...encounter, cast }} />
          ) : (
            <p className="grow step-about">{t('verdict.no-heroes')}</p>
          )}
          <Button icon={Scale} aria-haspopup="dialog" data-fit onClick={() => setFitting(true)}>
            {t('running.fit')}
          </Button>
        </div>
      )}
      {pending && <StepDice pending={pending} />}
      {!isFight && unsearched(game, state).length > 0 && (
        <div className="step-line step-fit">
          <p className="grow step-about">{t('running.unsearched')}</p>
          <LootButton />
        </div>
      )}
      {fitting && (
        <FitDialog
          encounter={encounter}
          picks={picks}
          onChange={(changed) => draft.change({ counts: changed.map(({ count = 1 }) => count) })}
          onReset={draft.unsaved ? draft.discard : undefined}
          onBegin={begin}
          onClose={() => setFitting(false)}
        />
      )}
    </>
  );
}
