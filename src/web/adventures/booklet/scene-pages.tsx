import type { ReactNode } from 'react';
import { describeCue } from '../../../engine/adventures/describe-cue.ts';
import type { AdventureScene, Cue, Person } from '../../../engine/adventures/types.ts';
import { goodsText } from '../../../engine/belongings/items.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Emblem } from '../../ui/emblem.tsx';
import { Markdown } from '../markdown.tsx';
import { EncounterBlock } from './encounter-block.tsx';
import { Illustration } from './illustration.tsx';

type PartProps = {
  readonly id: 'notes' | 'people' | 'cues';
  readonly children: ReactNode;
};

const Part = ({ id, children }: PartProps): ReactNode => (
  <>
    <h3 className="booklet-heading">{useT()(`writer.part.${id}`)}</h3>
    {children}
  </>
);

const Line = ({ id, text }: { readonly id: 'handouts' | 'loot'; readonly text: string }): ReactNode => (
  <p className="booklet-line">
    <b>{useT()(`writer.part.${id}`)}:</b> {text}
  </p>
);

const PersonEntry = ({ person }: { readonly person: Person }): ReactNode => (
  <div className="booklet-person">
    <Emblem of={person} size={52} />
    <div className="grow">
      <h4>{person.name}</h4>
      {person.notes && <Markdown text={person.notes} under={4} />}
    </div>
  </div>
);

function CueEntry({ cue }: { readonly cue: Cue }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  return (
    <div className="booklet-cue">
      <h4>{cue.name}</h4>
      <p className="muted">{t(describeCue(game, state, cue))}</p>
      {(['text', 'passed', 'failed'] as const).map(
        (when) =>
          cue[when] && (
            <div key={when} className="booklet-aloud">
              {when !== 'text' && <p className="booklet-label">{t(`booklet.${when}`)}</p>}
              <Markdown text={cue[when]} under={4} />
            </div>
          ),
      )}
    </div>
  );
}

export function ScenePages({
  scene,
  number,
}: {
  readonly scene: AdventureScene;
  readonly number: number;
}): ReactNode {
  const t = useT();
  const { state } = useTable();
  const { name, text, notes, people = [], cues = [], handouts = [], encounter } = scene;
  const { items = [], cash = 0 } = scene.loot ?? {};
  return (
    <section className="booklet-page booklet-scene">
      <div className="booklet-scene-head">
        <Illustration of={scene} />
        <h2>
          <span className="booklet-number">{number}</span> {name}
        </h2>
        {text && (
          <div className="booklet-aloud">
            <p className="booklet-label">{t('writer.part.text')}</p>
            <Markdown text={text} />
          </div>
        )}
      </div>
      <div className="booklet-columns">
        {notes && (
          <Part id="notes">
            <Markdown text={notes} under={3} />
          </Part>
        )}
        {people.length > 0 && (
          <Part id="people">
            {people.map((person) => (
              <PersonEntry key={person.id} person={person} />
            ))}
          </Part>
        )}
        {cues.length > 0 && (
          <Part id="cues">
            {cues.map((cue) => (
              <CueEntry key={cue.id} cue={cue} />
            ))}
          </Part>
        )}
        {handouts.length > 0 && <Line id="handouts" text={handouts.map((each) => each.name).join(' · ')} />}
        {(items.length > 0 || cash > 0) && <Line id="loot" text={t(goodsText(state, items, cash))} />}
      </div>
      {encounter && <EncounterBlock encounter={encounter} cues={cues} />}
    </section>
  );
}
