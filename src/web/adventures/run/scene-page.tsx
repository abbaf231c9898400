import { BookCheck, ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Here, nextScene } from '../../../engine/adventures/bookmark.ts';
import { looksDifferent } from '../../../engine/adventures/scenes.ts';
import { copyOf } from '../../../engine/adventures/showing.ts';
import { isHero } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { EndEveningButton } from '../../endings/end-evening-button.tsx';
import { EndingInStory } from '../../endings/slots.tsx';
import { Button } from '../../ui/button.tsx';
import { CueStep } from './cue-step.tsx';
import { EncounterStep } from './encounter-step.tsx';
import { leaveScene } from './leaving.ts';
import { NextPointer } from './next-pointer.tsx';
import { Party } from './party.tsx';
import { SceneButton } from './scene-list.tsx';
import { HandoutStep, LootStep, PersonStep, TextStep } from './showing-steps.tsx';
import { type Step, stepsOf } from './steps.ts';
import { Banner, GmNotes, ReadAloud } from './texts.tsx';

type Props = { readonly here: Here };

function PreparedStep({ here, step }: Props & { readonly step: Step }): ReactNode {
  const { state } = useTable();
  const shared = { here, standing: step.standing };
  switch (step.kind) {
    case 'text':
      return <TextStep {...shared} />;
    case 'person': {
      const { person, standing } = step;
      const present = copyOf(state, here, 'person', person.id)?.id;
      return (
        <PersonStep {...{ person, standing, present }} command={{ do: 'show-person', person: person.id }} />
      );
    }
    case 'cue':
      return <CueStep {...shared} cue={step.cue} />;
    case 'encounter':
      return <EncounterStep {...shared} encounter={step.encounter} />;
    case 'handout':
      return <HandoutStep {...shared} handout={step.handout} />;
    case 'loot':
      return <LootStep {...shared} />;
  }
}

function Onward({ here, isDue }: Props & { readonly isDue: boolean }): ReactNode {
  const t = useT();
  const table = useTable();
  const next = nextScene(here.adventure, here.bookmark);
  if (next) return <SceneButton scene={next} about="running.next" isDue={isDue} data-step="next" />;
  return (
    <div className="stack story-end" data-story-end>
      <p>{t('running.last')}</p>
      <div className="row">
        <EndEveningButton variant={isDue ? 'primary' : undefined} />
        <Button
          icon={BookCheck}
          data-close-adventure
          onClick={() => void leaveScene(table, { do: 'close-adventure' })}
        >
          {t('running.close')}
        </Button>
      </div>
    </div>
  );
}

/** What to read on one side, and what to tap on the other. */
export function ScenePage({ here }: Props): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const { scene } = here;
  const steps = stepsOf(game, state, here);
  const next = steps.find(({ standing }) => standing === 'next');
  const guests = (state.people ?? []).filter(({ from }) => !scene.people?.some(({ id }) => id === from?.id));
  return (
    <div className="story-page" data-scene={scene.name}>
      <div className="stack story-words">
        <EndingInStory />
        <Banner of={scene} />
        {looksDifferent(state, scene) && (
          <Button icon={ImageUp} onClick={() => void act({ do: 'start-scene', scene: scene.id })}>
            {t('running.show-anew')}
          </Button>
        )}
        <ReadAloud text={scene.text} />
        <GmNotes text={scene.notes} />
      </div>
      <div className="stack">
        {!state.cast.some(isHero) && <Party />}
        <ol className="story-steps" aria-label={t('running.steps')}>
          {steps.map((step) => (
            <li key={step.key}>
              <PreparedStep here={here} step={step} />
            </li>
          ))}
          {guests.map((person) => (
            <li key={person.id}>
              <PersonStep
                person={person}
                standing="ready"
                present={person.id}
                command={{ do: 'spotlight', person: person.id }}
              />
            </li>
          ))}
          <li>
            <Onward here={here} isDue={!next && game.rules.round(state) === null} />
          </li>
        </ol>
      </div>
      <NextPointer step={next?.key} />
    </div>
  );
}
