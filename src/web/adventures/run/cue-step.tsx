import { Clock, Dices, type LucideIcon, Sparkles, Tent, TriangleAlert, UsersRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { playedIn } from '../../../engine/adventures/bookmark.ts';
import { heroesHere, isCheck, usualParty } from '../../../engine/adventures/cues.ts';
import { describeCue, describeOrder, isForSomeone } from '../../../engine/adventures/describe-cue.ts';
import type { Cue } from '../../../engine/adventures/types.ts';
import type { CharacterId } from '../../../engine/state.ts';
import { listOf, nameOf, say, type Text, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { useSeveral } from '../../belongings/people.tsx';
import { ActionSentence } from '../../play/action-sentence.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Outcome, Tally } from './cue-outcome.tsx';
import type { StepProps } from './showing-steps.tsx';
import { Sign, StepButton, StepDice, useWaiting } from './step.tsx';
import { ReadAloud } from './texts.tsx';

const SIGNS: Readonly<Record<string, LucideIcon>> = {
  'group-check': Dices,
  'add-condition': Sparkles,
  camp: Tent,
  'pass-time': Clock,
};

type PickProps = {
  readonly cue: Cue;
  readonly usual: readonly CharacterId[];
  readonly onPlay: (who: CharacterId[]) => void;
  readonly onClose: () => void;
};

function PickParty({ cue, usual, onPlay, onClose }: PickProps): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const living = state.cast.filter((each) => !game.rules.vitals(state, each).dead);
  const [who, chips] = useSeveral(
    t('running.for-whom'),
    living,
    living.filter(({ id }) => usual.includes(id)),
  );
  const play = (
    <Button variant="primary" data-submit disabled={who.length === 0} onClick={() => onPlay(who)}>
      {t('running.play')}
    </Button>
  );
  return (
    <Dialog title={cue.name} footer={play} onClose={onClose}>
      <p>{t(describeOrder(game, state, cue.order))}</p>
      {isForSomeone(cue.order) && chips}
    </Dialog>
  );
}

export function CueStep({ here, standing, cue }: StepProps & { readonly cue: Cue }): ReactNode {
  const t = useT();
  const { game, state, view, act } = useTable();
  const [picking, setPicking] = useState(false);
  const pending = useWaiting((command) => command.do === 'play-cue' && command.cue === cue.id);
  const played = playedIn(here.visit, cue.id);
  const party = usualParty(game, state, here, cue);
  const heroes = heroesHere(game, state);
  const isForOne = cue.for === 'one' && heroes.length > 1 && isForSomeone(cue.order);
  const isOpen = !played && !pending && standing !== 'needless';
  const hasHeroButtons = isForOne && standing !== 'needless';
  const play = (who?: CharacterId[]): void => {
    setPicking(false);
    void act({ do: 'play-cue', scene: here.scene.id, cue: cue.id, who, again: played && true });
  };

  let about: Text = describeCue(game, state, cue);
  if (standing === 'needless') about = cue.for === 'failed' ? 'running.needless' : 'running.avoided';
  else if (isOpen && cue.for === 'failed' && party.length > 0)
    about = say('ordered.for', {
      whom: listOf(party.map(nameOf)),
      what: describeOrder(game, state, cue.order),
    });
  const last = view.last?.action.command;
  const isLatest = played && last?.do === 'play-cue' && last['cue'] === cue.id;
  const told = isLatest && !isCheck(cue) && Object.values(view.recent).at(-1);
  return (
    <>
      {standing !== 'needless' && <ReadAloud text={cue.text} />}
      <div className="step-line">
        <StepButton
          standing={pending ? 'ready' : standing}
          sign={<Sign of={SIGNS[cue.order.do] ?? TriangleAlert} />}
          title={cue.name}
          about={t(about)}
          data-step="cue"
          onClick={isOpen ? () => (isForOne ? setPicking(true) : play()) : undefined}
        />
        {!hasHeroButtons && (
          <IconButton
            icon={UsersRound}
            label={t(played ? 'running.play-again' : 'running.pick-party', { name: words(cue.name) })}
            aria-haspopup="dialog"
            data-pick-party
            disabled={pending !== undefined}
            onClick={() => setPicking(true)}
          />
        )}
      </div>
      {hasHeroButtons && (
        <fieldset className="row cue-heroes" aria-label={t('running.for-whom')}>
          {heroes.map((hero) => (
            <Button
              key={hero.id}
              data-cue-for={hero.name}
              disabled={pending !== undefined || (isCheck(cue) && game.rules.vitals(state, hero).down)}
              onClick={() => play([hero.id])}
            >
              <Emblem of={hero} size={28} />
              {hero.name}
            </Button>
          ))}
        </fieldset>
      )}
      {played?.earlier !== undefined && <Tally played={played} />}
      {pending && <StepDice pending={pending} />}
      {!pending && told && (
        <div className="cue-outcome">
          <ActionSentence told={{ ...told, events: told.events.slice(1) }} />
        </div>
      )}
      {!pending && played && <Outcome cue={cue} played={played} />}
      {picking && (
        <PickParty
          cue={cue}
          usual={party.map(({ id }) => id)}
          onPlay={play}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
