import './story.css';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Spotlight, spotlightOf } from '../../../engine/adventures/spotlight.ts';
import type { Handout } from '../../../engine/adventures/types.ts';
import { useT } from '../../app/language.tsx';
import { wantedOf } from '../../app/summons.tsx';
import { useTable } from '../../app/table-context.ts';
import { EndingInStory } from '../../endings/slots.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Markdown } from '../markdown.tsx';
import { Picture } from '../picture.tsx';
import { withWordings } from '../with-wordings.tsx';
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

/** One button however many there are, so that the player's own hero stays near. */
function Handouts(): ReactNode {
  const t = useT();
  const table = useTable();
  const { handouts = [] } = table.state;
  const [isReading, setReading] = useState(false);
  // Nobody goes on reading while the table waits for them.
  const isWanted = wantedOf(table) !== undefined;
  const [wasWanted, setWasWanted] = useState(isWanted);
  if (isWanted !== wasWanted) {
    setWasWanted(isWanted);
    if (isWanted) setReading(false);
  }
  if (handouts.length === 0) return null;
  const title = t('running.your-handouts');
  return (
    <>
      <Button icon={ScrollText} aria-haspopup="dialog" data-handouts onClick={() => setReading(true)}>
        {title} ({handouts.length})
      </Button>
      {isReading && (
        <Dialog title={title} onClose={() => setReading(false)}>
          {handouts.toReversed().map((handout, at) => (
            <details key={handout.id} className="old-handout" name="handout" open={at === 0}>
              <summary>{handout.name}</summary>
              <Sheet handout={handout} />
            </details>
          ))}
        </Dialog>
      )}
    </>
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
export const ShownPanel = withWordings(wordings, Shown);
