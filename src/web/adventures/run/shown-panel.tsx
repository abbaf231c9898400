import './story.css';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Spotlight, spotlightOf } from '../../../engine/adventures/spotlight.ts';
import type { Handout } from '../../../engine/adventures/types.ts';
import { Messages, useT } from '../../app/language.tsx';
import { wantedOf } from '../../app/summons.tsx';
import { useTable } from '../../app/table-context.ts';
import { EndingInStory } from '../../endings/slots.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Markdown } from '../markdown.tsx';
import { Picture } from '../picture.tsx';
import { Banner } from './texts.tsx';
import wordings from './wordings.ts';

function Sheet({ handout }: { readonly handout: Omit<Handout, 'id'> }): ReactNode {
  return (
    <div className="stack handout">
      <Picture of={handout} fit="contain" alt={handout.name} />
      {handout.text && <Markdown text={handout.text} under={3} />}
    </div>
  );
}

function InSpotlight({ spotlight }: { readonly spotlight: Spotlight }): ReactNode {
  if (spotlight.kind === 'text') return <Markdown text={spotlight.text} />;
  if (spotlight.kind === 'person')
    return (
      <>
        <Emblem of={spotlight.person} size={128} />
        <h3>{spotlight.person.name}</h3>
      </>
    );
  return (
    <>
      <h3>{spotlight.handout.name}</h3>
      <Sheet handout={spotlight.handout} />
    </>
  );
}

/** The latest few are a tap away, and the rest two. */
const MOST_HANDOUTS = 4;

function Handouts(): ReactNode {
  const t = useT();
  const table = useTable();
  const { handouts = [] } = table.state;
  const [reading, setReading] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  // Nobody goes on reading while the table waits for them.
  const isWanted = wantedOf(table) !== undefined;
  const [wasWanted, setWasWanted] = useState(isWanted);
  if (isWanted !== wasWanted) {
    setWasWanted(isWanted);
    if (isWanted) setReading(undefined);
  }
  if (handouts.length === 0) return null;
  const read = handouts.find(({ id }) => id === reading);
  const listed = handouts.toReversed().slice(0, showsAll ? undefined : MOST_HANDOUTS);
  return (
    <fieldset className="field">
      <legend className="field-label">{t('running.your-handouts')}</legend>
      <div className="row">
        {listed.map(({ id, name }) => (
          <Button
            key={id}
            icon={ScrollText}
            aria-haspopup="dialog"
            data-handout={name}
            onClick={() => setReading(id)}
          >
            {name}
          </Button>
        ))}
        {listed.length < handouts.length && (
          <Button variant="quiet" onClick={() => setShowsAll(true)}>
            {t('play.more')}
          </Button>
        )}
      </div>
      {read && (
        <Dialog title={read.name} onClose={() => setReading(undefined)}>
          <Sheet handout={read} />
        </Dialog>
      )}
    </fieldset>
  );
}

type Props = {
  /** With no picture and no spotlight, for when something else comes first. */
  readonly brief?: boolean;
};

function Shown({ brief = false }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const { shown, people = [] } = state;
  const spotlight = brief ? undefined : spotlightOf(state);
  const others = people.filter((each) => spotlight?.kind !== 'person' || each !== spotlight.person);
  const news = brief ? '' : JSON.stringify([shown?.name, state.spotlight]);
  useEffect(() => {
    if (news) scrollTo(0, 0);
  }, [news]);
  if (brief && people.length === 0 && !state.handouts) return null;
  return (
    <section
      className={`shown-panel panel stack ${brief ? '' : 'story-panel'}`}
      aria-label={t('running.shown')}
    >
      {!brief && <EndingInStory />}
      {shown && !brief && <Banner of={shown} />}
      {spotlight && (
        <div key={news} className="spotlight" data-spotlight={spotlight.kind}>
          <InSpotlight spotlight={spotlight} />
        </div>
      )}
      {others.length > 0 && (
        <ul className="faces-row" aria-label={t('running.people')}>
          {others.map((person) => (
            <li key={person.id} data-person={person.name}>
              <Emblem of={person} size={56} />
              {person.name}
            </li>
          ))}
        </ul>
      )}
      <Handouts />
    </section>
  );
}

/** What a player has been shown. */
export function ShownPanel(props: Props): ReactNode {
  return (
    <Messages game={useTable().game} more={wordings}>
      <Shown {...props} />
    </Messages>
  );
}
